/* Vector code, written once and compiled for each instruction set at its native width.
 *
 * Put the code in a header of its own, without `#pragma once` or includes, and name each thing that it
 * defines through VECTOR(). It may use VECTOR_BYTES, VECTOR_LEVEL and all of vector_operations.h. Then:
 *
 *     #define VECTOR_KERNEL "impl/sums/parts/sum_kernel.h"
 *     #include "impl/core/vector.h"
 *
 *     total = VECTOR_CHOOSE(sum)(numbers, count);
 *
 * A source file includes this header once.
 */
#include "impl/core/isa.h"

#include <string.h>

#define VECTOR_JOIN_(name, suffix) name##_##suffix
#define VECTOR_JOIN(name, suffix) VECTOR_JOIN_(name, suffix)
#define VECTOR(name) VECTOR_JOIN(name, VECTOR_LEVEL)

#define VECTOR_PRAGMA(text) _Pragma(#text)
#ifdef __clang__
#define VECTOR_BEGIN(features)                                                                               \
    VECTOR_PRAGMA(clang attribute push(__attribute__((target(features))), apply_to = function))
#define VECTOR_END VECTOR_PRAGMA(clang attribute pop)
#else
#define VECTOR_BEGIN(features) VECTOR_PRAGMA(GCC push_options) VECTOR_PRAGMA(GCC target(features))
#define VECTOR_END VECTOR_PRAGMA(GCC pop_options)
#endif

/* Picks lanes of two integer vectors of one type by constant indices, one for each lane. The indices count
 * through `first`, then through `second`. GCC 11 and clang have no built-in function for it in common. */
#ifdef __clang__
#define VECTOR_SHUFFLE(first, second, ...) __builtin_shufflevector(first, second, __VA_ARGS__)
#else
#define VECTOR_SHUFFLE(first, second, ...) __builtin_shuffle(first, second, (__typeof__(first)){__VA_ARGS__})
#endif

#ifdef __x86_64__
#include <immintrin.h>
#endif

#define VECTOR_LEVEL baseline
#define VECTOR_BYTES 16
#include "impl/core/vector_operations.h"
#include VECTOR_KERNEL
#undef VECTOR_LEVEL
#undef VECTOR_BYTES

#ifdef __x86_64__

/* isa.c tests the processor for each feature named here. */
VECTOR_BEGIN("avx2,bmi,bmi2,popcnt")
#define VECTOR_LEVEL avx2
#define VECTOR_BYTES 32
#include "impl/core/vector_operations.h"
#include VECTOR_KERNEL
#undef VECTOR_LEVEL
#undef VECTOR_BYTES
VECTOR_END

VECTOR_BEGIN("avx2,bmi,bmi2,popcnt,avx512f,avx512bw,avx512vl,avx512dq")
#define VECTOR_LEVEL avx512
#define VECTOR_BYTES 64
#include "impl/core/vector_operations.h"
#include VECTOR_KERNEL
#undef VECTOR_LEVEL
#undef VECTOR_BYTES
VECTOR_END

/* For a loop bound by the latency of a compare, which is longer in AVX-512. */
#define VECTOR_CHOOSE_UP_TO_AVX2(name) (isa_level() >= ISA_AVX2 ? name##_avx2 : name##_baseline)
#define VECTOR_CHOOSE(name) (isa_level() == ISA_AVX512 ? name##_avx512 : VECTOR_CHOOSE_UP_TO_AVX2(name))

#else
#define VECTOR_CHOOSE_UP_TO_AVX2(name) name##_baseline
#define VECTOR_CHOOSE(name) name##_baseline
#endif
