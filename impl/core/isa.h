/* The choice of instruction set for vector code. */
#pragma once

#include "impl/core/error.h"

BEGIN_C_LINKAGE

enum isa_level { ISA_BASELINE, ISA_AVX2, ISA_AVX512, ISA_LEVELS };

/* The best level that the processor has, lowered by the environment variable CRANEBENCH_ISA. Cheap to call.
 */
enum isa_level isa_level(void);

/* "baseline", "avx2" or "avx512": the values of CRANEBENCH_ISA. */
const char *isa_name(enum isa_level level);

/* Refuses a CRANEBENCH_ISA that names no level. */
bool isa_check_environment(struct error *error);

END_C_LINKAGE
