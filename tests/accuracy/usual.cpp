/* The kernel as an ordinary Google Benchmark program, with the library's own main and defaults. */
#include "kernel.h"

#include <benchmark/benchmark.h>
#include <vector>

static void passes(benchmark::State &state)
{
    std::vector<uint32_t> words(1000);
    uint64_t seed = 1;
    for (uint32_t &word : words) {
        seed = seed * 6364136223846793005U + 1442695040888963407U;
        word = static_cast<uint32_t>(seed >> 32);
    }
    const auto count = static_cast<unsigned>(state.range(0));
    while (state.KeepRunning())
        benchmark::DoNotOptimize(kernel(words.data(), words.size(), count));
}

BENCHMARK(passes)->Arg(PLAIN_PASSES)->Arg(PLAIN_PASSES + 1);
BENCHMARK_MAIN();
