#include "bench/worker/shim.h"

#include <benchmark/benchmark.h>

namespace
{

/* Keeps the result, and prints nothing. */
class Collector final : public benchmark::BenchmarkReporter
{
  public:
    loop_time time{};

    bool ReportContext(const Context & /*context*/) override
    {
        return true;
    }

    void ReportRuns(const std::vector<Run> &runs) override
    {
        const Run &run = runs.front();
        time = {static_cast<uint64_t>(run.iterations), run.real_accumulated_time, run.cpu_accumulated_time};
    }
};

} // namespace

bool shim_time(const timed_loop *loop, loop_time *time)
{
    /* One iteration is asked for and one batch is run. The library reports the batch's true length, and the
     * loop stays on the C side, where it costs no call through a pointer. */
    const auto body = [loop](benchmark::State &state) {
        const uint64_t iterations = loop->before(loop->context);
        while (state.KeepRunningBatch(static_cast<benchmark::IterationCount>(iterations)))
            loop->run(loop->context, iterations);
        loop->after(loop->context);
    };
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns what is registered
    benchmark::RegisterBenchmark("sample", body)->Iterations(1);
    Collector collector;
    benchmark::RunSpecifiedBenchmarks(&collector);
    *time = collector.time;
    return time->iterations > 0 && time->real_seconds > 0;
}
