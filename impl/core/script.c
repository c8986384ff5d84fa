#include "impl/core/script.h"

#include "impl/core/shrinking.h"

#include <string.h>

/* Generators call this for every item, so the usual case makes no call. */
static inline void append(struct script_draft *draft, struct buffer *buffer, const void *bytes, size_t count)
{
    if (buffer->size + count > buffer->capacity && !buffer_reserve(buffer, buffer->size + count)) {
        draft->out_of_memory = true;
        return;
    }
    memcpy((char *)buffer->data + buffer->size, bytes, count);
    buffer->size += count;
}

void script_hold(struct script_draft *draft, uint64_t value)
{
    append(draft, &draft->held, &value, sizeof value);
}

void script_step(struct script_draft *draft, unsigned verb, size_t index, uint64_t value)
{
    const uint32_t code = (uint32_t)index << SCRIPT_VERB_BITS | verb;
    append(draft, &draft->values, &value, sizeof value);
    append(draft, &draft->codes, &code, sizeof code);
}

void script_start_clock(struct script_draft *draft)
{
    draft->untimed_steps = draft->codes.size / sizeof(uint32_t);
}

void script_add_held_by_steps(struct script_draft *draft, unsigned verb)
{
    const uint64_t *const held = draft->held.data;
    for (size_t item = 0; item < draft->held.size / sizeof *held; item++)
        script_step(draft, verb, 0, held[item]);
    buffer_free(&draft->held);
}

void script_abandon(struct script_draft *draft)
{
    buffer_free(&draft->held);
    buffer_free(&draft->values);
    buffer_free(&draft->codes);
}

static void count_operations(const struct script_grammar *grammar, struct script *script)
{
    const uint32_t *const codes = script_codes(script);
    size_t held = script->most_held = script->held_count;
    for (size_t step = 0; step < script->step_count; step++) {
        const struct script_verb *const verb = &grammar->verbs[script_verb(codes[step])];
        if (step >= script->untimed_steps)
            script->operations += verb->visits_all ? held : 1;
        held += (size_t)verb->growth;
        if (held > script->most_held) {
            script->most_held = held;
            script->fullest_step = step + 1;
        }
    }
}

bool script_finish(const struct script_grammar *grammar, struct script_draft *draft, struct buffer *instance)
{
    const struct script script = {.held_count = draft->held.size / sizeof(uint64_t),
                                  .step_count = draft->codes.size / sizeof(uint32_t),
                                  .untimed_steps = draft->untimed_steps,
                                  .sign_bit = draft->sign_bit,
                                  .modes = draft->modes};
    const bool made =
        !draft->out_of_memory &&
        buffer_reserve(instance, sizeof script + draft->held.size + draft->values.size + draft->codes.size) &&
        buffer_append(instance, &script, sizeof script) &&
        buffer_append(instance, draft->held.data, draft->held.size) &&
        buffer_append(instance, draft->values.data, draft->values.size) &&
        buffer_append(instance, draft->codes.data, draft->codes.size);
    script_abandon(draft);
    if (made)
        count_operations(grammar, instance->data);
    return made;
}

bool script_allows(const struct script_grammar *grammar, uint32_t code, size_t held)
{
    return script_index(code) < held + (grammar->verbs[script_verb(code)].growth > 0);
}

size_t script_size(const struct instance *instance)
{
    return script_of(instance)->most_held;
}

uint64_t script_operations(const struct instance *instance)
{
    return script_of(instance)->operations;
}

/* Copies all but the cut, which counts through the items held and then the steps. Steps that no longer can
 * be played are left out too, and every step is timed. */
static struct script_draft without(const struct script_grammar *grammar, const struct script *script,
                                   struct cut cut)
{
    struct script_draft draft = {.modes = script->modes, .sign_bit = script->sign_bit};
    for (size_t item = 0; item < script->held_count; item++)
        if (!cut_covers(cut, item))
            script_hold(&draft, script_held(script)[item]);
    size_t held = draft.held.size / sizeof(uint64_t);
    for (size_t step = 0; step < script->step_count; step++) {
        const uint32_t code = script_codes(script)[step];
        const size_t index = script_index(code) < held ? script_index(code) : held - (held > 0);
        if (cut_covers(cut, script->held_count + step) || !script_allows(grammar, script_verb(code), held))
            continue;
        script_step(&draft, script_verb(code),
                    script_allows(grammar, code, held) ? script_index(code) : index,
                    script_values(script)[step]);
        held += (size_t)grammar->verbs[script_verb(code)].growth;
    }
    return draft;
}

enum shrink_step script_shrink(const struct script_grammar *grammar, const struct instance *instance,
                               size_t step, struct buffer *candidate)
{
    const struct script *const script = script_of(instance);
    struct cut cut;
    if (!cut_at_step(script->held_count + script->step_count, &step, &cut))
        return SHRINK_END;
    struct script_draft draft = without(grammar, script, cut);
    return script_finish(grammar, &draft, candidate) && script_operations(candidate->data) > 0
               ? SHRINK_CANDIDATE
               : SHRINK_SKIP;
}
