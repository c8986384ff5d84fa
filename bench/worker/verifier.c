/* A worker that cannot time. `verify` links it with the sanitizers of the compiler that builds a user's
 * files. */
#include "bench/worker/worker.h"

int main(int count, char **arguments)
{
    worker_serve(count > 1 ? arguments[1] : NULL, NULL);
}
