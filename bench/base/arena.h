/* The memory of one command or one report: taken piece by piece, freed all at once.
 *
 * When memory runs out, the arena abandons the work that arena_run started, so nothing here returns NULL.
 * Whatever else the work holds must be handed to arena_defer.
 */
#pragma once

#include "impl/core/error.h"

struct arena;

/* Calls `work` with a new arena, then frees it. */
bool arena_run(bool (*work)(struct arena *arena, const void *context, struct error *error),
               const void *context, struct error *error);

/* Gives up for lack of memory. */
_Noreturn void arena_abandon(struct arena *arena);

/* Zeroed room for `count` objects. */
__attribute__((returns_nonnull)) void *arena_take(struct arena *arena, size_t count, size_t size);
#define NEW(arena, type, count) ((type *)arena_take(arena, count, sizeof(type)))

/* A copy of `count` objects, followed by zeroed room for `spare` more. */
__attribute__((returns_nonnull)) void *arena_copy(struct arena *arena, const void *array, size_t count,
                                                  size_t spare, size_t size);
#define COPY(arena, array, count, spare)                                                                     \
    arena_copy(arena, (const void *)(array), count, spare, sizeof(__typeof__(*(array))))

/* arena_rewind frees all that was taken since the mark. Nothing may have been deferred meanwhile. */
const void *arena_mark(const struct arena *arena);
void arena_rewind(struct arena *arena, const void *mark);

/* Has `release(object)` called before the arena is freed. */
void arena_defer(struct arena *arena, void (*release)(void *object), void *object);

/* Returns an array with room for one more than `count`. `array` has only ever grown through this call. */
__attribute__((returns_nonnull)) void *arena_grow(struct arena *arena, void *array, size_t count,
                                                  size_t size);
/* Adds a zeroed element to such an array, and is a pointer to it. */
#define PUSH(arena, array, count)                                                                            \
    ((array) = arena_grow(arena, (void *)(array), count, sizeof(__typeof__(*(array)))), &(array)[(count)++])

PRINTF_LIKE(2) const char *format(struct arena *arena, const char *pattern, ...);

/* A string that grows at its end. Start one with string_new. */
struct string {
    struct arena *arena;
    char *text; /* ends with NUL */
    size_t length;
    size_t capacity;
};

struct string string_new(struct arena *arena);
void put_bytes(struct string *string, const char *bytes, size_t count);
void put(struct string *string, const char *text);
/* Also frees `text`, which came from malloc. */
void put_owned(struct string *string, char *text);
PRINTF_LIKE(2) void put_format(struct string *string, const char *pattern, ...);
/* Puts the separator first, unless the string is empty. An empty item adds nothing. */
void put_item(struct string *string, const char *separator, const char *item);
