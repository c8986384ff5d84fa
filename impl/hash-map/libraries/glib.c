/* GLib's hash table. Integers and values are kept in its pointers.
 *
 * library: GLib
 * header: glib.h
 * package: libglib2.0-dev
 * pkg-config: glib-2.0
 */
#include "impl/hash-map/hash-map.h"

#include "impl/core/libraries.h"

#include <glib.h>

// NOLINTBEGIN(performance-no-int-to-ptr)

static gpointer pointer_to(struct key key)
{
    return key.string ? (gpointer)key.string : GSIZE_TO_POINTER(key.integer);
}

static bool put(struct container *map, struct key key, uint64_t value)
{
    g_hash_table_insert((GHashTable *)map, key.string ? g_strndup(key.string, key.length) : pointer_to(key),
                        GSIZE_TO_POINTER(value));
    return true;
}

// NOLINTEND(performance-no-int-to-ptr)

static uint64_t get(struct container *map, struct key key)
{
    return GPOINTER_TO_SIZE(g_hash_table_lookup((GHashTable *)map, pointer_to(key)));
}

static uint64_t erase(struct container *map, struct key key)
{
    gpointer held = NULL;
    gpointer value = NULL;
    if (g_hash_table_steal_extended((GHashTable *)map, pointer_to(key), &held, &value) && key.string)
        g_free(held);
    return GPOINTER_TO_SIZE(value);
}

static uint64_t sum(struct container *map)
{
    uint64_t total = 0;
    GHashTableIter entries;
    g_hash_table_iter_init(&entries, (GHashTable *)map);
    for (gpointer value; g_hash_table_iter_next(&entries, NULL, &value);)
        total += GPOINTER_TO_SIZE(value);
    return total;
}

static size_t count(const struct container *map)
{
    return g_hash_table_size((GHashTable *)map);
}

/* While every value equals its key, GLib keeps one array for both, and 2.74 then loses the value of a key
 * that is stolen. One unequal pair parts the arrays for good. */
static struct container *create(bool strings)
{
    if (strings)
        return (struct container *)g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    struct container *const map = (struct container *)g_hash_table_new(NULL, NULL);
    put(map, (struct key){.integer = 0}, 1);
    erase(map, (struct key){.integer = 0});
    return map;
}

static void destroy(struct container *map)
{
    g_hash_table_destroy((GHashTable *)map);
}

HASH_MAP_IMPLEMENTATION(.name = "glib",
                        .idea = "GHashTable: quadratic probing, with hashes, keys and values apart",
                        .cost = "O(1) expected",
                        .library = {.name = "GLib",
                                    .version = LIBRARY_VERSION(GLIB_MAJOR_VERSION, GLIB_MINOR_VERSION,
                                                               GLIB_MICRO_VERSION),
                                    .prebuilt = true},
                        .traits = "g_direct_hash, g_str_hash", .create = create, .destroy = destroy,
                        .count = count, .put = put, .get = get, .erase = erase, .sum = sum);
