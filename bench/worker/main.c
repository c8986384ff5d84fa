/* cranebench-worker, the measured process. */
#include "bench/worker/worker.h"

int main(int count, char **arguments)
{
    timing_open();
    worker_serve(count > 1 ? arguments[1] : NULL, time_job);
}
