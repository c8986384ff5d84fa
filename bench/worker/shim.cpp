#include "bench/worker/shim.h"

#include <benchmark/benchmark.h>
#include <chrono>

namespace
{

/* Keeps the result, and prints nothing. */
class Collector final : public benchmark::BenchmarkReporter
{
  public:
    double seconds = -1;

    bool ReportContext(const Context & /*context*/) override
    {
        return true;
    }

    void ReportRuns(const std::vector<Run> &runs) override
    {
        seconds = runs.front().real_accumulated_time;
    }
};

const timed_loop *current;

/* The library's manual timing: pausing its own clock for `prepare` would cost more than a small solve takes.
 */
void sample(benchmark::State &state)
{
    using clock = std::chrono::steady_clock;
    const timed_loop loop = *current;
    while (state.KeepRunning())
        while (loop.before(loop.context)) {
            clock::now(); /* brings the clock's code and data into the cache */
            const auto start = clock::now();
            loop.run(loop.context);
            const std::chrono::duration<double> wall = clock::now() - start;
            state.SetIterationTime(loop.after(loop.context, wall.count()));
        }
}

} // namespace

double shim_time(const timed_loop *loop)
{
    // NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns what is registered
    if (!current)
        benchmark::RegisterBenchmark("sample", sample)->Iterations(1)->UseManualTime();
    // NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)
    current = loop;
    Collector collector;
    benchmark::RunSpecifiedBenchmarks(&collector);
    return collector.seconds;
}
