// The shapes through a Google Benchmark program.
#include "shapes.h"

#include <benchmark/benchmark.h>

static void shaped(benchmark::State &state)
{
    while (state.KeepRunning())
        benchmark::DoNotOptimize(shaped_call(static_cast<uint64_t>(lrand48())));
}
BENCHMARK(shaped); // NOLINT: the library's macro

BENCHMARK_MAIN();
