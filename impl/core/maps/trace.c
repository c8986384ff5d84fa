#include "impl/core/maps/trace.h"

#include "impl/core/maps/rules.h"

/* The keys, the values, the verbs and the pool follow it. */
struct header {
    uint64_t kind;
    size_t step_count;
    size_t episode_count;
    uint64_t operations;
    struct episode episodes[MOST_EPISODES];
};

struct trace trace_of(const struct instance *instance)
{
    const struct header *const header = (const struct header *)instance;
    const uint64_t *const keys = (const uint64_t *)(header + 1);
    const uint8_t *const verbs = (const uint8_t *)(keys + 2 * header->step_count);
    return (struct trace){.kind = (enum key_kind)header->kind,
                          .step_count = header->step_count,
                          .episode_count = header->episode_count,
                          .operations = header->operations,
                          .episodes = header->episodes,
                          .keys = keys,
                          .values = keys + header->step_count,
                          .verbs = verbs,
                          .pool = (const char *)verbs + header->step_count};
}

static void *add_room(struct trace_builder *builder, struct buffer *buffer, size_t size)
{
    if (buffer->capacity - buffer->size < size && !buffer_reserve(buffer, buffer->size + size))
        builder->failed = true;
    if (builder->failed)
        return NULL;
    buffer->size += size;
    return (char *)buffer->data + buffer->size - size;
}

void trace_add(struct trace_builder *builder, enum verb verb, struct key key, uint64_t value)
{
    uint64_t *const its_word = add_room(builder, &builder->keys.words, sizeof *its_word);
    uint64_t *const its_value = add_room(builder, &builder->values, sizeof *its_value);
    uint8_t *const its_verb = add_room(builder, &builder->verbs, sizeof *its_verb);
    if (!its_word || !its_value || !its_verb)
        return;
    *its_word = key.integer;
    *its_value = value;
    *its_verb = (uint8_t)verb;
    if (!key.string)
        return;
    char *const copy = key_pool_extend(&builder->keys.pool, key.length, its_word);
    if (copy)
        memcpy(copy, key.string, key.length);
    else
        builder->failed = true;
}

void trace_mark(struct trace_builder *builder, enum verb verb)
{
    trace_add(builder, verb, (struct key){0}, 0);
}

static struct header header_of(const struct trace_builder *builder)
{
    struct header header = {
        .kind = builder->keys.kind, .step_count = builder->verbs.size, .episode_count = 1};
    const uint8_t *const verbs = builder->verbs.data;
    struct episode *episode = header.episodes;
    for (size_t step = 0; step < header.step_count; step++) {
        if (verbs[step] == VERB_START_CLOCK)
            episode->timed = step + 1;
        if (verbs[step] == VERB_NEW) {
            episode->end = step;
            episode = &header.episodes[header.episode_count++];
            episode->first = episode->timed = step + 1;
        }
    }
    episode->end = header.step_count;
    for (size_t index = 0; index < header.episode_count; index++)
        header.operations += header.episodes[index].end - header.episodes[index].timed;
    return header;
}

/* How many keys a sum visits can be known only by playing the trace. */
static bool count_visits(struct buffer *instance)
{
    const struct trace trace = trace_of(instance->data);
    struct totals totals;
    return !memchr(trace.verbs, VERB_SUM, trace.step_count) ||
           map_simulate(&trace, &totals, &((struct header *)instance->data)->operations);
}

bool trace_finish(struct trace_builder *builder, struct buffer *instance)
{
    struct buffer *const parts[] = {&builder->keys.words, &builder->values, &builder->verbs,
                                    &builder->keys.pool};
    enum { PARTS = sizeof parts / sizeof parts[0] };
    const struct header header = header_of(builder);
    size_t size = sizeof header;
    for (size_t part = 0; part < PARTS; part++)
        size += parts[part]->size;
    bool fits =
        !builder->failed && buffer_reserve(instance, size) && buffer_append(instance, &header, sizeof header);
    for (size_t part = 0; part < PARTS; part++) {
        fits = fits && buffer_append(instance, parts[part]->data, parts[part]->size);
        buffer_free(parts[part]);
    }
    return fits && count_visits(instance);
}
