/* Two of Boost's heaps, ordered so that their tops are their least keys.
 *
 * library: Boost
 * header: boost/heap/d_ary_heap.hpp
 * package: libboost1.81-dev | libboost-dev
 */
#include <boost/heap/d_ary_heap.hpp>
#include <boost/heap/fibonacci_heap.hpp>

#include "impl/core/libraries.h"
#include "impl/priority-queue/priority-queue.h"

namespace heap = boost::heap;
using least_first = heap::compare<std::greater<uint64_t>>;

PRIORITY_QUEUE_IMPLEMENTATION(
        .name = "boost-4-ary-heap", .idea = "d_ary_heap, with four children a node", .cost = "O(log n)",
        .library = {BOOST_LIBRARY},
        .operations = queue_operations_of<heap::d_ary_heap<uint64_t, heap::arity<4>, least_first>>);

PRIORITY_QUEUE_IMPLEMENTATION(.name = "boost-fibonacci-heap", .idea = "fibonacci_heap: linked nodes",
                              .cost = "O(1) a push, O(log n) amortised a pop", .library = {BOOST_LIBRARY},
                              .traits = "stable addresses",
                              .operations = queue_operations_of<heap::fibonacci_heap<uint64_t, least_first>>);
