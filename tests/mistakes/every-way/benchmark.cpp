// A Google Benchmark program whose case `letters` does the job that JOB in its environment names.
#include "mistakes.h"

#include <benchmark/benchmark.h>
#include <cstdlib>
#include <cstring>

static uint8_t in[64];
static uint8_t out[4096];

template <size_t (*job)(const uint8_t *, size_t, uint8_t *)> static void repeat(benchmark::State &state)
{
    for (auto _ : state)
        if (job(in, sizeof in, out) > 0)
            benchmark::DoNotOptimize(out);
}

static bool is_chosen(const char *job)
{
    const char *const chosen = std::getenv("JOB");
    return chosen && std::strcmp(chosen, job) == 0;
}

#define CASE(name) BENCHMARK_TEMPLATE(repeat, name)->Name(is_chosen(#name) ? "letters" : "other");
EACH_JOB(CASE)

BENCHMARK_MAIN();
