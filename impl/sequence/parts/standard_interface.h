/* For C++: sequence_operations_of<std::deque> is the operations of a class template that has the interface of
 * a standard sequence. sequence.h includes this. */
#pragma once

#include <array>
#include <iterator>
#include <new>

namespace sequence_parts
{

template <typename Container> struct indexed {
    using item = typename Container::value_type;
    using iterator = typename Container::iterator;
    /* A linked list keeps an iterator at its last edit, as a caller would. */
    static constexpr bool linked = !std::random_access_iterator<iterator>;

    Container items;
    iterator cursor = items.end();
    ptrdiff_t cursor_index = -1; /* negative when there is no cursor */

    iterator at(size_t place)
    {
        const ptrdiff_t index = static_cast<ptrdiff_t>(place);
        if constexpr (linked) {
            const ptrdiff_t from_end = std::ssize(items) - index;
            const ptrdiff_t from_cursor = index - cursor_index;
            if (cursor_index < 0 || std::max(from_cursor, -from_cursor) > std::min(index, from_end))
                return index < from_end ? std::next(items.begin(), index) : std::prev(items.end(), from_end);
            return std::next(cursor, from_cursor);
        } else {
            return items.begin() + index;
        }
    }

    void edited(iterator place, size_t index)
    {
        if constexpr (linked) {
            cursor = place;
            cursor_index = place == items.end() ? -1 : static_cast<ptrdiff_t>(index);
        }
    }

    void drop_first()
    {
        if constexpr (requires { items.pop_front(); })
            items.pop_front();
        else
            items.erase(items.begin());
        if constexpr (linked)
            cursor_index -= cursor_index >= 0;
    }

    static const item &item_at(const uint64_t *words)
    {
        return *reinterpret_cast<const item *>(words);
    }
};

template <template <typename...> class Container> struct adapter {
    using narrow = indexed<Container<std::array<uint64_t, NARROW_WORDS>>>;
    using wide = indexed<Container<std::array<uint64_t, WIDE_WORDS>>>;

    /* Calls `use` with the container for this size of item. False: out of memory. */
    template <typename Use> SPECIALISED bool with(const sequence *handle, size_t words, Use use)
    {
        sequence *const container = const_cast<sequence *>(handle);
        try {
            if (words == NARROW_WORDS)
                use(*reinterpret_cast<narrow *>(container));
            else
                use(*reinterpret_cast<wide *>(container));
            return true;
        } catch (const std::bad_alloc &) {
            return false;
        }
    }

    static sequence *create(size_t words)
    {
        try {
            return words == NARROW_WORDS ? reinterpret_cast<sequence *>(new narrow)
                                         : reinterpret_cast<sequence *>(new wide);
        } catch (const std::bad_alloc &) {
            return nullptr;
        }
    }

    static bool append(sequence *handle, const uint64_t *item, size_t words)
    {
        return with(handle, words, [&](auto &held) { held.items.push_back(held.item_at(item)); });
    }

    static void take_first(sequence *handle, uint64_t *item, size_t words)
    {
        with(handle, words, [&](auto &held) {
            sequence_copy(item, held.items.front().data(), held.items.front().size());
            held.drop_first();
        });
    }

    static bool insert(sequence *handle, size_t index, const uint64_t *item, size_t words)
    {
        return with(handle, words, [&](auto &held) {
            held.edited(held.items.insert(held.at(index), held.item_at(item)), index);
        });
    }

    static void take(sequence *handle, size_t index, uint64_t *item, size_t words)
    {
        with(handle, words, [&](auto &held) {
            const auto place = held.at(index);
            sequence_copy(item, place->data(), place->size());
            held.edited(held.items.erase(place), index);
        });
    }

    static checksum scan(const sequence *handle, checksum sum, size_t words)
    {
        with(handle, words, [&](const auto &held) {
            checksum running = sum; /* a local, which the items cannot alias */
            for (const auto &item : held.items)
                running = sequence_read(running, item.data(), item.size());
            sum = running;
        });
        return sum;
    }

    static void destroy(sequence *handle, size_t words)
    {
        with(handle, words, [](auto &held) { delete &held; });
    }
};

} // namespace sequence_parts

template <template <typename...> class Container, typename Adapter = sequence_parts::adapter<Container>>
constexpr sequence_operations sequence_operations_of = {Adapter::create, Adapter::append, Adapter::take_first,
                                                        Adapter::insert, Adapter::take,   Adapter::scan,
                                                        Adapter::destroy};
