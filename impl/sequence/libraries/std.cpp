/* The C++ library's three sequences. */
#include <deque>
#include <list>
#include <vector>

#include "impl/core/libraries.h"
#include "impl/sequence/sequence.h"

SEQUENCE_IMPLEMENTATION(.name = "std-vector", .idea = "std::vector: a growable array",
                        .cost = "O(items after the edit)", .library = {CXX_LIBRARY},
                        .operations = sequence_operations_of<std::vector>);

SEQUENCE_IMPLEMENTATION(.name = "std-list", .idea = "std::list, with an iterator kept at the last edit",
                        .cost = "O(distance from an end or the last edit)", .library = {CXX_LIBRARY},
                        .traits = "stable addresses", .operations = sequence_operations_of<std::list>);

SEQUENCE_IMPLEMENTATION(.name = "std-deque", .idea = "std::deque: an array of short arrays",
                        .cost = "O(distance from the nearer end)", .library = {CXX_LIBRARY},
                        .traits = "stable addresses while only its ends change",
                        .operations = sequence_operations_of<std::deque>);
