// A Google Benchmark program whose one case does the job that its first argument names.
#include "mistakes.h"

#include <benchmark/benchmark.h>
#include <cstring>

static uint8_t in[64];
static uint8_t out[4096];

template <size_t (*job)(const uint8_t *, size_t, uint8_t *)> static void repeat(benchmark::State &state)
{
    for (auto _ : state)
        if (job(in, sizeof in, out) > 0)
            benchmark::DoNotOptimize(out);
}

int main(int count, char **arguments)
{
#define CHOOSE(name)                                                                                         \
    if (std::strcmp(arguments[1], #name) == 0)                                                               \
        benchmark::RegisterBenchmark("letters", repeat<name>);
    EACH_JOB(CHOOSE)
    benchmark::Initialize(&count, arguments);
    benchmark::RunSpecifiedBenchmarks();
}
