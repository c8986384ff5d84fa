/* The instance and the answer of `sort`, and the functions that make it a problem. */
#pragma once

#include "impl/core/problem.h"
#include "impl/sort/sort.h"

/* A word for each key follows, and then the pool of the strings. */
struct unsorted {
    size_t count;
    uint32_t kind;    /* an enum key_kind */
    uint32_t records; /* if 1, each integer is sorted with its index as a payload */
};

static inline const struct unsorted *unsorted_of(const struct instance *instance)
{
    return (const struct unsorted *)instance;
}

static inline const uint64_t *unsorted_words(const struct unsorted *unsorted)
{
    return (const uint64_t *)(unsorted + 1);
}

static inline const char *unsorted_pool(const struct unsorted *unsorted)
{
    return (const char *)(unsorted_words(unsorted) + unsorted->count);
}

enum sort_flaw { NO_FLAW, PAYLOADS_LOST, NOT_STABLE };

/* The keys follow in order: a word for each integer, or each string with its NUL. */
struct sorted_heading {
    uint32_t kind;
    uint32_t flaw; /* of the records, which the keys alone do not show */
};

/* Frees the keys. False: out of memory. */
bool sort_make_instance(struct keys *keys, bool records, struct buffer *instance);
/* False: out of memory. */
bool sort_add_string(struct keys *keys, struct string_key string);

enum outcome sort_reference(const struct task *task, struct buffer *answer);
enum shrink_step sort_shrink(const struct instance *instance, size_t step, struct buffer *candidate);

bool sort_read(struct text text, struct buffer *instance, struct error *error);
void sort_write(const struct instance *instance, FILE *stream);
bool sort_read_answer(struct text *text, const struct task *task, struct buffer *answer, struct error *error);
void sort_write_answer(const struct buffer *answer, FILE *stream);
