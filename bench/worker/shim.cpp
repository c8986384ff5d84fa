#include "bench/worker/shim.h"

#include <benchmark/benchmark.h>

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

const timed_work *current;

void sample(benchmark::State &state)
{
    const timed_work work = *current;
    work.before(work.context);
    while (state.KeepRunning())
        work.run(work.context);
    work.after(work.context);
}

} // namespace

double shim_time(const timed_work *work)
{
    // NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns what is registered
    if (!current)
        benchmark::RegisterBenchmark("sample", sample)->Iterations(1)->UseRealTime();
    // NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)
    current = work;
    Collector collector;
    benchmark::RunSpecifiedBenchmarks(&collector);
    return collector.seconds;
}
