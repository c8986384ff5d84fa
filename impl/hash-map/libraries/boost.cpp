/* Boost's flat hash map.
 *
 * library: Boost
 * header: boost/unordered/unordered_flat_map.hpp
 * package: libboost1.81-dev | libboost-dev
 */
#include "impl/hash-map/hash-map.h"

#include "impl/core/libraries.h"

#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/version.hpp>

struct string_hash : boost::hash<std::string_view> {
    using is_transparent = void;
    using is_avalanching = std::true_type;
};

using classes = map_classes<boost::unordered_flat_map<uint64_t, uint64_t>,
                            boost::unordered_flat_map<std::string, uint64_t, string_hash, std::equal_to<>>>;

HASH_MAP_CLASSES(classes, .name = "boost",
                 .idea = "boost::unordered_flat_map: open addressing, tags matched by vector",
                 .cost = "O(1) expected", .library = {BOOST_LIBRARY}, .traits = "boost::hash");
