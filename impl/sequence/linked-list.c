/* A doubly linked list: a heap node per item, and a cursor at the last edit.
 *
 * An edit moves nothing, but its place must be walked to, from the nearest of the two ends and the cursor.
 * Each step waits for a load: quick while the nodes lie in the order of their allocation, and slow once they
 * do not. Compare `scan` with `scan-scattered`.
 */
#include "impl/sequence/sequence.h"

#include <stdlib.h>

/* The item's words follow its node. */
struct node {
    struct node *previous;
    struct node *next;
};

struct sequence {
    struct node ends; /* closes the ring: it stands after the last item and before the first */
    size_t count;
    struct node *cursor;
    ptrdiff_t cursor_index; /* with the cursor at `ends`, -1 */
};

static uint64_t *item_of(struct node *node)
{
    return (uint64_t *)(node + 1);
}

static struct sequence *create(size_t words)
{
    (void)words;
    struct sequence *const list = malloc(sizeof *list);
    if (list)
        *list =
            (struct sequence){.ends = {&list->ends, &list->ends}, .cursor = &list->ends, .cursor_index = -1};
    return list;
}

static struct node *node_at(struct sequence *list, size_t index)
{
    struct node *node = &list->ends;
    ptrdiff_t steps = index < list->count / 2 ? (ptrdiff_t)index + 1 : -(ptrdiff_t)(list->count - index);
    if (labs((ptrdiff_t)index - list->cursor_index) < labs(steps)) {
        node = list->cursor;
        steps = (ptrdiff_t)index - list->cursor_index;
    }
    for (; steps > 0; steps--)
        node = node->next;
    for (; steps < 0; steps++)
        node = node->previous;
    return node;
}

static inline bool link_before(struct sequence *list, struct node *next, const uint64_t *item, size_t words)
{
    struct node *const node = malloc(sizeof *node + words * sizeof *item);
    if (!node)
        return false;
    *node = (struct node){.previous = next->previous, .next = next};
    sequence_copy(item_of(node), item, words);
    next->previous = next->previous->next = node;
    list->count++;
    return true;
}

static inline void unlink_node(struct sequence *list, struct node *node, uint64_t *item, size_t words)
{
    sequence_copy(item, item_of(node), words);
    node->previous->next = node->next;
    node->next->previous = node->previous;
    list->count--;
    free(node);
}

/* The cursor rests on the node before an edit, which the edit leaves at the same index. */
static struct node *move_cursor(struct sequence *list, size_t index)
{
    struct node *const node = node_at(list, index);
    list->cursor = node->previous;
    list->cursor_index = (ptrdiff_t)index - 1;
    return node;
}

static inline bool append(struct sequence *list, const uint64_t *item, size_t words)
{
    return link_before(list, &list->ends, item, words);
}

static inline void take_first(struct sequence *list, uint64_t *item, size_t words)
{
    if (list->cursor_index >= 0 && list->cursor_index-- == 0)
        list->cursor = &list->ends;
    unlink_node(list, list->ends.next, item, words);
}

static inline bool insert(struct sequence *list, size_t index, const uint64_t *item, size_t words)
{
    return link_before(list, move_cursor(list, index), item, words);
}

static inline void take(struct sequence *list, size_t index, uint64_t *item, size_t words)
{
    unlink_node(list, move_cursor(list, index), item, words);
}

static inline struct checksum scan(const struct sequence *list, struct checksum checksum, size_t words)
{
    for (struct node *node = list->ends.next; node != &list->ends; node = node->next)
        checksum = sequence_read(checksum, item_of(node), words);
    return checksum;
}

static void destroy(struct sequence *list, size_t words)
{
    (void)words;
    for (struct node *node = list->ends.next, *next; node != &list->ends; node = next) {
        next = node->next;
        free(node);
    }
    free(list);
}

SEQUENCE_IMPLEMENTATION(.name = "linked-list", .idea = "a heap node per item, and a cursor at the last edit",
                        .cost = "O(distance from an end or the last edit)", .traits = "stable addresses",
                        .operations = {create, append, take_first, insert, take, scan, destroy});
