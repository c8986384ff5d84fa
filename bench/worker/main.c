/* cranebench-worker, the measured process. */
#include "bench/worker/worker.h"

int main(int count, char **arguments)
{
    worker_serve(count > 1 ? arguments[1] : NULL, count > 2 ? arguments[2] : NULL, time_job);
}
