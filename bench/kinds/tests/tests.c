/* A judge's tests: inputs, and the answers that are stored beside them. */
#include "bench/base/files.h"
#include "bench/base/hash.h"
#include "bench/base/input.h"
#include "bench/kinds/commands/texts.h"
#include "bench/kinds/tests/layout.h"
#include "bench/kinds/tests/package.h"

#include <unistd.h>

struct tests {
    struct code answerer; /* first, so that its runner finds the rest */
    struct names inputs;
    struct names answers;
    uint64_t *hashes;
    struct word_rules *rules;
};

/* Text loses its byte-order mark, and its lines end in LF. Binary data stays as it is. */
static bool take_clean(struct text text, void *context, struct error *error)
{
    struct buffer *const clean = context;
    const size_t size = (size_t)(text.end - text.at);
    clean->size = 0;
    if (size > 0 && !memchr(text.at, '\0', size)) {
        text_skip_word(&text, "\xEF\xBB\xBF");
        for (const char *end; (end = memchr(text.at, '\r', (size_t)(text.end - text.at)));
             text.at = end + 1 + (end + 1 < text.end && end[1] == '\n'))
            if (!buffer_append(clean, text.at, (size_t)(end - text.at)) || !buffer_append(clean, "\n", 1))
                return refuse_memory(error);
    }
    return buffer_append(clean, text.at, (size_t)(text.end - text.at)) || refuse_memory(error);
}

static bool add_file(struct arena *arena, const char *path, struct bundle *bundle, struct error *error)
{
    const void *const mark = arena_mark(arena);
    const struct buffer *const bytes = file_bytes(arena, path, error);
    struct buffer clean = {0};
    const bool done = bytes &&
                      (strncmp(bytes->data, "\xFF\xFE", 2) == 0 || strncmp(bytes->data, "\xFE\xFF", 2) == 0
                           ? input_read(path, take_clean, &clean, error)
                           : take_clean(text_of(bytes->data, bytes->size), &clean, error)) &&
                      bundle_add(bundle, clean.data, clean.size, error);
    buffer_free(&clean);
    arena_rewind(arena, mark);
    return done;
}

static bool add_inputs(const struct environment *environment, const struct source *source, struct draw draw,
                       struct bundle *inputs, struct error *error)
{
    bool done = true;
    for (size_t index = 0; done && index < draw.count; index++)
        done = add_file(environment->arena, source->input_names[draw.first + index], inputs, error);
    return done;
}

static bool give_answers(const struct environment *environment, struct seat *seat, struct batch *batch,
                         enum purpose purpose __attribute__((unused)), struct error *error)
{
    const struct tests *const tests = (const struct tests *)seat->entry->code;
    seat->attempt = empty_attempt();
    bundle_clear(&seat->answers);
    for (size_t index = 0; index < batch->inputs.count; index++) {
        const size_t test = source_place(batch->problem->sources, &batch->inputs.blocks[index]);
        if (test == SIZE_MAX)
            return refuse(error, "%s is not among the --tests, so it has no answer", batch->source->name);
        if (!add_file(environment->arena, tests->answers.items[test], &seat->answers, error))
            return false;
    }
    return true;
}

/* Answers are found by their inputs, so two tests of one input must have one answer. */
static bool take_test(const struct environment *environment, struct source *source, struct tests *tests,
                      struct bundle *files, struct error *error)
{
    struct arena *const arena = environment->arena;
    const size_t index = source->count++;
    bundle_clear(files);
    if (!add_file(arena, tests->inputs.items[index], files, error))
        return false;
    source->hash = hash_text(or_empty(tests->rules[index].flags), source->hash);
    tests->hashes[index] = hash_bytes(files->blocks->data, files->blocks->size, 0);
    source->hash = hash_bytes(&tests->hashes[index], sizeof *tests->hashes, source->hash);
    const size_t twin = source_place(source, files->blocks);
    if (tests->answers.count == 0)
        return true;
    const struct word_rules rules =
        rules_for(source->problem, files->blocks, environment->choices->tolerance);
    return hash_file(tests->answers.items[index], &source->hash, error) &&
           (twin == index || environment->choices->checker ||
            (add_file(arena, tests->answers.items[twin], files, error) &&
             add_file(arena, tests->answers.items[index], files, error) &&
             (same_words(&files->blocks[1], &files->blocks[2], &rules, error) ||
              refuse(error, "%s and %s are the same input, but their answers differ",
                     tests->inputs.items[twin], tests->inputs.items[index]))));
}

bool tests_source(const struct environment *environment, const struct listed_problem *problem,
                  struct source *source, const struct code **answers, struct error *error)
{
    static const struct runner answerer = {give_answers};
    struct arena *const arena = environment->arena;
    const struct names *const paths = &environment->choices->tests;
    struct tests *const tests = NEW(arena, struct tests, 1);
    struct names unanswered = {0};
    for (size_t index = 0; index < paths->count; index++) {
        if (access(paths->items[index], R_OK) != 0)
            return refuse_system(error, "--tests: cannot read %s", paths->items[index]);
        const struct names found = find_inputs(arena, paths->items[index]);
        if (found.count == 0)
            return refuse(error,
                          "--tests: %s holds no input with a name like a.in, in_1.txt, input/1.txt or 01",
                          paths->items[index]);
        for (size_t each = 0; each < found.count; each++)
            names_add(arena, &tests->inputs, found.items[each]);
    }
    tests->rules = NEW(arena, struct word_rules, tests->inputs.count);
    for (size_t index = 0; index < tests->inputs.count; index++)
        if (!read_package(arena, environment->choices, tests->inputs.items[index], &tests->rules[index],
                          error))
            return false;
    for (size_t index = 0; answers && index < tests->inputs.count; index++) {
        const char *const answer = find_answer(arena, tests->inputs.items[index]);
        names_add(arena, answer ? &tests->answers : &unanswered,
                  answer ? answer : tests->inputs.items[index]);
    }
    if (unanswered.count > 0)
        return refuse(error,
                      "--tests: %zu of %zu inputs lack an answer (such as a.out for a.in, or out_1.txt for "
                      "in_1.txt) and there is no "
                      "--reference: %.300s",
                      unanswered.count, tests->inputs.count, names_joined(arena, &unanswered));
    tests->answerer = (struct code){"the stored answers", .runner = &answerer};
    tests->hashes = NEW(arena, uint64_t, tests->inputs.count);
    if (answers)
        *answers = &tests->answerer;
    *source = (struct source){names_joined(arena, paths),
                              add_inputs,
                              problem,
                              .size = tests->inputs.count,
                              .from_file = true,
                              .input_names = tests->inputs.items,
                              .input_hashes = tests->hashes,
                              .input_rules = tests->rules};
    struct bundle files = {0};
    bool done = true;
    while (done && source->count < tests->inputs.count)
        done = take_test(environment, source, tests, &files, error);
    bundle_close(&files);
    return done;
}
