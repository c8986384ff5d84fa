#include "bench/kinds/tests/tests.h"

#include "bench/base/files.h"
#include "bench/base/hash.h"
#include "bench/base/input.h"
#include "bench/kinds/runner.h"
#include "bench/kinds/tests/layout.h"
#include "bench/kinds/tests/package.h"

#include <unistd.h>

/* Text loses its byte-order mark, and its lines end in LF. Binary data stays as it is. */
static bool take_clean(struct text text, void *context, struct error *error)
{
    struct buffer *const clean = context;
    const bool is_text = !text_ended(&text) && !memchr(text.at, '\0', (size_t)(text.end - text.at));
    clean->size = 0;
    if (is_text)
        text_skip_word(&text, "\xEF\xBB\xBF");
    for (const char *end; is_text && (end = memchr(text.at, '\r', (size_t)(text.end - text.at)));) {
        if (!buffer_append(clean, text.at, (size_t)(end - text.at)) || !buffer_append(clean, "\n", 1))
            return refuse_memory(error);
        text.at = end;
        text_skip_line_end(&text);
    }
    return buffer_append(clean, text.at, (size_t)(text.end - text.at)) || refuse_memory(error);
}

static bool add_file(struct arena *arena, const char *path, struct bundle *bundle, struct error *error)
{
    const void *const mark = arena_mark(arena);
    const struct buffer *const bytes = file_bytes(arena, path, error);
    if (!bytes)
        return false;
    const bool is_utf16 = starts_with(bytes->data, "\xFF\xFE") || starts_with(bytes->data, "\xFE\xFF");
    struct buffer clean = {0};
    const bool done = (is_utf16 ? input_read(path, take_clean, &clean, error)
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
    const struct source *const tests = batch->problem->sources;
    const char *const *const answers = tests->data;
    seat->attempt = empty_attempt();
    bundle_clear(&seat->answers);
    for (size_t index = 0; index < batch->inputs.count; index++) {
        const size_t test = source_place(tests, &batch->inputs.blocks[index]);
        if (test == SIZE_MAX)
            return refuse(error, "%s is not among the --tests, so it has no answer", batch->source->name);
        if (!add_file(environment->arena, answers[test], &seat->answers, error))
            return false;
    }
    return true;
}

static bool find_tests(struct arena *arena, const struct names *paths, struct names *inputs,
                       struct error *error)
{
    for (size_t index = 0; index < paths->count; index++) {
        const char *const path = paths->items[index];
        const size_t earlier = inputs->count;
        if (access(path, R_OK) != 0)
            return refuse_system(error, "--tests: cannot read %s", path);
        find_inputs(arena, path, inputs);
        if (inputs->count == earlier)
            return refuse(
                error, "--tests: %s holds no input with a name like a.in, in_1.txt, input/1.txt or 01", path);
    }
    return true;
}

static bool find_answers(struct arena *arena, const struct names *inputs, struct names *answers,
                         struct error *error)
{
    struct names unanswered = {0};
    for (size_t index = 0; index < inputs->count; index++) {
        names_add(arena, answers, find_answer(arena, inputs->items[index]));
        if (!answers->items[index])
            names_add(arena, &unanswered, inputs->items[index]);
    }
    return unanswered.count == 0 ||
           refuse(error,
                  "--tests: %zu of %zu inputs lack an answer (such as a.out for a.in, or out_1.txt for "
                  "in_1.txt) and there is no --reference: %.300s",
                  unanswered.count, inputs->count, names_joined(arena, &unanswered));
}

/* Hashes the source's next test. Answers are found by their inputs, so two tests of one input must have one
 * answer. */
static bool take_test(const struct environment *environment, struct source *source, uint64_t *input_hash,
                      struct bundle *files, struct error *error)
{
    struct arena *const arena = environment->arena;
    const char *const *const answers = source->data;
    const size_t index = source->count++;
    bundle_clear(files);
    if (!add_file(arena, source->input_names[index], files, error))
        return false;
    *input_hash = hash_bytes(files->blocks->data, files->blocks->size, 0);
    source->hash = hash_text(or_empty(source->input_rules[index].flags), source->hash);
    source->hash = hash_bytes(input_hash, sizeof *input_hash, source->hash);
    if (answers && !hash_file(answers[index], &source->hash, error))
        return false;
    const size_t first = source_place(source, files->blocks);
    if (!answers || first == index || environment->choices->checker)
        return true;
    const struct word_rules rules =
        rules_for(source->problem, files->blocks, environment->choices->tolerance);
    return add_file(arena, answers[first], files, error) && add_file(arena, answers[index], files, error) &&
           (same_words(&files->blocks[1], &files->blocks[2], &rules, error) ||
            refuse(error, "%s and %s are the same input, but their answers differ",
                   source->input_names[first], source->input_names[index]));
}

bool tests_source(const struct environment *environment, const struct listed_problem *problem,
                  struct source *source, const struct code **answers, struct error *error)
{
    static const struct runner answer_runner = {give_answers};
    static const struct code stored_answers = {"the stored answers", .runner = &answer_runner};
    struct arena *const arena = environment->arena;
    const struct choices *const choices = environment->choices;
    struct names inputs = {0};
    struct names answer_files = {0};
    struct bundle files = {0};
    bool done = find_tests(arena, &choices->tests, &inputs, error);
    struct word_rules *const rules = NEW(arena, struct word_rules, inputs.count);
    uint64_t *const hashes = NEW(arena, uint64_t, inputs.count);
    for (size_t index = 0; done && index < inputs.count; index++)
        done = read_package(arena, choices, inputs.items[index], &rules[index], error);
    if (done && answers) {
        done = find_answers(arena, &inputs, &answer_files, error);
        *answers = &stored_answers;
    }
    *source = (struct source){names_joined(arena, &choices->tests),
                              add_inputs,
                              problem,
                              .size = inputs.count,
                              .from_file = true,
                              .input_names = inputs.items,
                              .input_hashes = hashes,
                              .input_rules = rules,
                              .data = (const void *)answer_files.items};
    while (done && source->count < inputs.count)
        done = take_test(environment, source, &hashes[source->count], &files, error);
    bundle_close(&files);
    return done;
}
