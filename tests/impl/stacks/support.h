/* What the Supply Stacks tests and fuzz targets share. */
#pragma once

#include "gen/workload.h"
#include "impl/core/registry.h"
#include "impl/stacks/problem/instance.h"
#include "impl/stacks/problem/rules.h"

#include <stdlib.h>
#include <string.h>

static inline void require(bool condition)
{
    if (!condition)
        abort();
}

static inline struct buffer generated_from(const char *name, const struct recipe *recipe, uint64_t seed)
{
    struct buffer instance = {0};
    require(workload_generate(registry_workload("stacks", name), recipe, seed, 0, &instance));
    return instance;
}

static inline struct buffer generated(const char *name, size_t size, uint64_t seed)
{
    const struct recipe recipe = workload_recipe(registry_workload("stacks", name), size);
    return generated_from(name, &recipe, seed);
}

static inline struct buffer written(const struct buffer *instance)
{
    char *bytes = NULL;
    size_t size = 0;
    FILE *const stream = open_memstream(&bytes, &size);
    require(stream != NULL);
    stacks_write(instance->data, stream);
    require(fclose(stream) == 0 && bytes != NULL);
    return (struct buffer){.data = bytes, .size = size, .capacity = size};
}

static inline bool is_right(const struct implementation *implementation, const struct buffer *instance)
{
    bool right = true;
    for (unsigned variant = 0; right && variant < 2; variant++) {
        struct buffer expected = {0};
        struct buffer answer = {0};
        require(stacks_reference(&(struct task){instance->data, variant, NULL}, &expected) == SOLVED);
        right = implementation_solve(implementation, instance->data, variant, &answer) == SOLVED &&
                buffer_equal(&answer, &expected);
        buffer_free(&expected);
        buffer_free(&answer);
    }
    return right;
}

static inline const char *wrong_implementation(const struct buffer *instance)
{
    const struct implementation *each;
    for (size_t index = 0; (each = registry_implementation_at("stacks", index)); index++)
        if (!is_right(each, instance))
            return each->name;
    return NULL;
}

static inline bool round_trips(const struct buffer *instance)
{
    struct buffer text = written(instance);
    struct buffer again = {0};
    struct error error;
    const bool same =
        stacks_read(text_of(text.data, text.size), &again, &error) && buffer_equal(instance, &again);
    buffer_free(&text);
    buffer_free(&again);
    return same;
}

/* Reads an exact-size copy, so that the sanitizer sees any step outside it. */
static inline bool readers_agree(const char *bytes, size_t size)
{
    char *const copy = malloc(size + (size == 0));
    require(copy != NULL);
    memcpy(copy, bytes, size);
    struct buffer fast = {0};
    struct buffer general = {0};
    struct error fast_error;
    struct error general_error;
    const bool read = stacks_read(text_of(copy, size), &fast, &fast_error);
    const bool agree =
        read == stacks_read_generally(text_of(copy, size), &general, &general_error) &&
        (read ? buffer_equal(&fast, &general)
              : fast_error.kind == general_error.kind && fast_error.line == general_error.line &&
                    strcmp(fast_error.message, general_error.message) == 0);
    buffer_free(&fast);
    buffer_free(&general);
    free(copy);
    return agree;
}
