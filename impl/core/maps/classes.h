/* For C++: the operations of a map, for any pair of classes with the interface of the standard ones. */
#pragma once

#include "impl/core/maps/map.h"

#include <cstdint>
#include <new>
#include <optional>
#include <string>
#include <string_view>

/* The standard hash and order of strings, for classes that can then look one up without building it. */
struct map_string_hash {
    using is_transparent = void;
    size_t operator()(std::string_view string) const
    {
        return std::hash<std::string_view>{}(string);
    }
};

struct map_string_less {
    using is_transparent = void;
    bool operator()(std::string_view first, std::string_view second) const
    {
        map_count_comparison();
        return first < second;
    }
};

/* `Integers` maps uint64_t to uint64_t, and `Strings` maps std::string to uint64_t. Where `Strings` takes a
 * `View` in place of a key it is given one; elsewhere the key is copied to a string that is used again. */
template <class Integers, class Strings, class View = std::string_view> class map_classes
{
    std::optional<Integers> integers;
    std::optional<Strings> strings;
    std::string scratch;

    static map_classes &of(container *map)
    {
        return *reinterpret_cast<map_classes *>(map);
    }

    decltype(auto) to_find(struct key key)
    {
        if constexpr (requires(View view) { strings->find(view); })
            return View(key.string, key.length);
        else
            return scratch.assign(key.string, key.length);
    }

    decltype(auto) to_add(struct key key)
    {
        if constexpr (requires(View view) { (*strings)[view]; })
            return View(key.string, key.length);
        else
            return scratch.assign(key.string, key.length);
    }

    template <class Map, class Key> static uint64_t get_from(Map &map, const Key &key)
    {
        const auto found = map.find(key);
        return found == map.end() ? 0 : found->second;
    }

    /* Some classes search for the successor that `erase` returns, and offer a way to do without it. */
    template <class Map, class Key> static uint64_t erase_from(Map &map, const Key &key)
    {
        const auto found = map.find(key);
        if (found == map.end())
            return 0;
        const uint64_t value = found->second;
        if constexpr (requires { map.erase_fast(found); })
            map.erase_fast(found);
        else
            map.erase(found);
        return value;
    }

    template <class Map> static uint64_t sum_of(const Map &map)
    {
        uint64_t sum = 0;
        for (const auto &entry : map)
            sum += entry.second;
        return sum;
    }

    template <class Map, class Key> static uint64_t scan_from(Map &map, const Key &key, uint64_t limit)
    {
        uint64_t sum = 0;
        for (auto entry = map.lower_bound(key), end = map.end(); entry != end; ++entry) {
            sum += entry->second;
            if (--limit == 0)
                break;
        }
        return sum;
    }

  public:
    static container *create(bool has_strings)
    {
        auto *const self = new (std::nothrow) map_classes;
        if (self && has_strings)
            self->strings.emplace();
        else if (self)
            self->integers.emplace();
        return reinterpret_cast<container *>(self);
    }

    static void destroy(container *map)
    {
        delete &of(map);
    }

    static size_t count(const container *map)
    {
        const auto &self = *reinterpret_cast<const map_classes *>(map);
        return self.strings ? self.strings->size() : self.integers->size();
    }

    SPECIALISED uint64_t *value_of(container *map, struct key key)
    {
        try {
            return key.string ? &(*of(map).strings)[of(map).to_add(key)] : &(*of(map).integers)[key.integer];
        } catch (const std::bad_alloc &) {
            return nullptr;
        }
    }

    SPECIALISED uint64_t get(container *map, struct key key)
    {
        return key.string ? get_from(*of(map).strings, of(map).to_find(key))
                          : get_from(*of(map).integers, key.integer);
    }

    SPECIALISED uint64_t erase(container *map, struct key key)
    {
        return key.string ? erase_from(*of(map).strings, of(map).to_find(key))
                          : erase_from(*of(map).integers, key.integer);
    }

    static uint64_t sum(container *map)
    {
        return of(map).strings ? sum_of(*of(map).strings) : sum_of(*of(map).integers);
    }

    SPECIALISED uint64_t scan(container *map, struct key key, uint64_t limit)
    {
        return key.string ? scan_from(*of(map).strings, of(map).to_find(key), limit)
                          : scan_from(*of(map).integers, key.integer, limit);
    }
};

#define MAP_CLASS_OPERATIONS(classes)                                                                        \
    .create = classes::create, .destroy = classes::destroy, .count = classes::count,                         \
    .value_of = classes::value_of, .get = classes::get, .erase = classes::erase
