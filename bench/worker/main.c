/* cranebench-worker, the measured process. */
#include "bench/worker/worker.h"

int main(void)
{
    worker_serve(time_job);
}
