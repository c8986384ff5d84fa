#include "bench/base/arena.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct piece {
    struct piece *older;
    max_align_t bytes[];
};

struct deferred {
    struct deferred *older;
    void (*release)(void *object);
    void *object;
};

struct arena {
    struct piece *pieces;
    struct deferred *deferred;
    char *owned; /* the text that put_owned is copying, which must be freed even if the work is abandoned */
    jmp_buf abandoned;
};

/* A function of its own, because longjmp may spoil the variables of the function that calls setjmp. */
static bool try_work(struct arena *arena, bool (*work)(struct arena *, const void *, struct error *),
                     const void *context, struct error *error)
{
    if (setjmp(arena->abandoned))
        return refuse_memory(error);
    return work(arena, context, error);
}

bool arena_run(bool (*work)(struct arena *arena, const void *context, struct error *error),
               const void *context, struct error *error)
{
    struct arena arena = {0};
    const bool done = try_work(&arena, work, context, error);
    for (const struct deferred *deferred = arena.deferred; deferred; deferred = deferred->older)
        deferred->release(deferred->object);
    free(arena.owned);
    arena_rewind(&arena, NULL);
    return done;
}

void arena_abandon(struct arena *arena)
{
    longjmp(arena->abandoned, 1);
}

void *arena_take(struct arena *arena, size_t count, size_t size)
{
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > PTRDIFF_MAX / 2)
        arena_abandon(arena);
    struct piece *const piece = calloc(1, sizeof *piece + bytes);
    if (!piece)
        arena_abandon(arena);
    piece->older = arena->pieces;
    arena->pieces = piece;
    return piece->bytes;
}

void *arena_copy(struct arena *arena, const void *array, size_t count, size_t spare, size_t size)
{
    void *const copy = arena_take(arena, count + spare, size);
    return count > 0 ? memcpy(copy, array, count * size) : copy;
}

const void *arena_mark(const struct arena *arena)
{
    return arena->pieces;
}

void arena_rewind(struct arena *arena, const void *mark)
{
    while (arena->pieces != mark) {
        struct piece *const piece = arena->pieces;
        arena->pieces = piece->older;
        free(piece);
    }
}

void arena_defer(struct arena *arena, void (*release)(void *object), void *object)
{
    struct deferred *const deferred = NEW(arena, struct deferred, 1);
    *deferred = (struct deferred){arena->deferred, release, object};
    arena->deferred = deferred;
}

void *arena_grow(struct arena *arena, void *array, size_t count, size_t size)
{
    /* Capacities are powers of two, so the count alone tells when one is reached. */
    const bool is_full = (count & (count - 1)) == 0;
    return is_full ? arena_copy(arena, array, count, count > 0 ? count : 1, size) : array;
}

struct string string_new(struct arena *arena)
{
    enum { FIRST_CAPACITY = 48 };
    return (struct string){arena, NEW(arena, char, FIRST_CAPACITY), 0, FIRST_CAPACITY};
}

static void reserve(struct string *string, size_t more)
{
    if (string->length + more < string->capacity)
        return;
    string->capacity = 2 * string->length + more + 1;
    string->text = memcpy(NEW(string->arena, char, string->capacity), string->text, string->length);
}

void put_bytes(struct string *string, const char *bytes, size_t count)
{
    reserve(string, count);
    memcpy(string->text + string->length, bytes, count);
    string->length += count;
    string->text[string->length] = '\0';
}

void put(struct string *string, const char *text)
{
    put_bytes(string, text, strlen(text));
}

void put_owned(struct string *string, char *text)
{
    string->arena->owned = text;
    put(string, text);
    string->arena->owned = NULL;
    free(text);
}

void put_item(struct string *string, const char *separator, const char *item)
{
    if (string->length && *item)
        put(string, separator);
    put(string, item);
}

static void put_arguments(struct string *string, const char *pattern, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    const int length = vsnprintf(NULL, 0, pattern, again);
    va_end(again);
    if (length < 0)
        arena_abandon(string->arena);
    reserve(string, (size_t)length);
    vsnprintf(string->text + string->length, (size_t)length + 1, pattern, arguments);
    string->length += (size_t)length;
}

void put_format(struct string *string, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    put_arguments(string, pattern, arguments);
    va_end(arguments);
}

const char *format(struct arena *arena, const char *pattern, ...)
{
    struct string string = string_new(arena);
    va_list arguments;
    va_start(arguments, pattern);
    put_arguments(&string, pattern, arguments);
    va_end(arguments);
    return string.text;
}
