/* The C++ library's priority queue, ordered so that its top is the least key. */
#include <queue>

#include "impl/core/libraries.h"
#include "impl/priority-queue/priority-queue.h"

using least_first = std::priority_queue<uint64_t, std::vector<uint64_t>, std::greater<>>;

PRIORITY_QUEUE_IMPLEMENTATION(.name = "std-priority-queue",
                              .idea = "std::priority_queue: a binary heap in a vector", .cost = "O(log n)",
                              .library = {CXX_LIBRARY}, .operations = queue_operations_of<least_first>);
