#include "impl/core/isa.h"

#include "impl/core/text.h"

#include <stdlib.h>
#include <string.h>

static const char variable[] = "CRANEBENCH_ISA";

const char *isa_name(enum isa_level level)
{
    static const char *const names[ISA_LEVELS] = {"baseline", "avx2", "avx512"};
    return names[level];
}

static enum isa_level processor_level(void)
{
#ifdef __x86_64__
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") ||
        !__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("popcnt"))
        return ISA_BASELINE;
    if (!__builtin_cpu_supports("avx512f") || !__builtin_cpu_supports("avx512bw") ||
        !__builtin_cpu_supports("avx512vl") || !__builtin_cpu_supports("avx512dq"))
        return ISA_AVX2;
    return ISA_AVX512;
#else
    return ISA_BASELINE;
#endif
}

/* ISA_LEVELS if the variable names no level. */
static enum isa_level highest_allowed(void)
{
    const char *const name = getenv(variable);
    if (!name || !*name)
        return ISA_AVX512;
    enum isa_level level = ISA_BASELINE;
    while (level < ISA_LEVELS && strcmp(name, isa_name(level)) != 0)
        level++;
    return level;
}

enum isa_level isa_level(void)
{
    static _Atomic enum isa_level chosen = ISA_LEVELS;
    if (chosen == ISA_LEVELS) {
        const enum isa_level best = processor_level();
        const enum isa_level allowed = highest_allowed();
        chosen = allowed < best ? allowed : best;
    }
    return chosen;
}

bool isa_check_environment(struct error *error)
{
    const char *const name = getenv(variable);
    if (!name || highest_allowed() != ISA_LEVELS)
        return true;
    return refuse(error, "%s is %s; choose from baseline, avx2, avx512", variable,
                  text_excerpt(text_of(name, strlen(name))).text);
}
