/* GLib's balanced tree. Integers and values are kept in its pointers.
 *
 * library: GLib
 * header: glib.h
 * package: libglib2.0-dev
 * pkg-config: glib-2.0
 */
#include "impl/ordered-map/ordered-map.h"

#include "impl/core/libraries.h"

#include <glib.h>

static gint compare_integers(gconstpointer first, gconstpointer second, gpointer unused)
{
    (void)unused;
    return (GPOINTER_TO_SIZE(first) > GPOINTER_TO_SIZE(second)) -
           (GPOINTER_TO_SIZE(first) < GPOINTER_TO_SIZE(second));
}

static gint compare_strings(gconstpointer first, gconstpointer second, gpointer unused)
{
    (void)unused;
    map_count_comparison();
    return strcmp(first, second);
}

// NOLINTBEGIN(performance-no-int-to-ptr)

static gpointer pointer_to(struct key key)
{
    return key.string ? (gpointer)key.string : GSIZE_TO_POINTER(key.integer);
}

static bool put(struct container *map, struct key key, uint64_t value)
{
    g_tree_insert((GTree *)map, key.string ? g_strndup(key.string, key.length) : pointer_to(key),
                  GSIZE_TO_POINTER(value));
    return true;
}

// NOLINTEND(performance-no-int-to-ptr)

static uint64_t get(struct container *map, struct key key)
{
    return GPOINTER_TO_SIZE(g_tree_lookup((GTree *)map, pointer_to(key)));
}

static uint64_t erase(struct container *map, struct key key)
{
    const uint64_t value = get(map, key);
    g_tree_remove((GTree *)map, pointer_to(key));
    return value;
}

static uint64_t scan(struct container *map, struct key key, uint64_t limit)
{
    uint64_t sum = 0;
    for (GTreeNode *node = g_tree_lower_bound((GTree *)map, pointer_to(key)); node;
         node = --limit > 0 ? g_tree_node_next(node) : NULL)
        sum += GPOINTER_TO_SIZE(g_tree_node_value(node));
    return sum;
}

static size_t count(const struct container *map)
{
    return (size_t)g_tree_nnodes((GTree *)map);
}

static struct container *create(bool strings)
{
    return (struct container *)g_tree_new_full(strings ? compare_strings : compare_integers, NULL,
                                               strings ? g_free : NULL, NULL);
}

static void destroy(struct container *map)
{
    g_tree_destroy((GTree *)map);
}

ORDERED_MAP_IMPLEMENTATION(.name = "glib", .idea = "GTree: a threaded AVL tree", .cost = "O(log n)",
                           .library = {.name = "GLib",
                                       .version = LIBRARY_VERSION(GLIB_MAJOR_VERSION, GLIB_MINOR_VERSION,
                                                                  GLIB_MICRO_VERSION),
                                       .prebuilt = true},
                           .create = create, .destroy = destroy, .count = count, .put = put, .get = get,
                           .erase = erase, .scan = scan);
