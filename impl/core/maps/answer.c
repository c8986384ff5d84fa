/* An answer as text: the number of keys held, and the sum. */
#include "impl/core/maps/rules.h"
#include "impl/core/words.h"

#include <inttypes.h>

static bool read_total(struct text *text, const char *what, uint64_t *total, struct error *error)
{
    text_skip_space(text);
    const struct text rest = *text;
    const bool found = text_take_number(text, total);
    return (found && plain_integer((struct text){rest.at, text->at, rest.line}, total)) ||
           refuse_unexpected(rest, error, "%s", what);
}

bool map_read_answer(struct text *text, const struct task *task, struct buffer *answer, struct error *error)
{
    (void)task;
    struct totals totals;
    return read_total(text, "the number of keys held", &totals.held, error) &&
           read_total(text, "the sum, from 0 to 2^64 - 1", &totals.sum, error) &&
           (buffer_append(answer, &totals, sizeof totals) || refuse_memory(error));
}

/* The answer is the last two numbers that measure or name nothing. A fraction is taken for seconds. */
bool map_find_answer(struct text *output, const struct task *task, const struct buffer *expected,
                     struct buffer *answer, struct error *error)
{
    (void)task;
    (void)expected;
    struct totals totals = {0};
    size_t found = 0;
    struct words words = {.rest = *output};
    for (struct word word; !words_ended(&words);)
        if (words_take(&words, &word) && word.is_number &&
            !memchr(word.text.at, '.', text_length(word.text))) {
            totals.held = totals.sum;
            found = word_count(&word, &totals.sum) ? found + 1 : 0;
        }
    *output = words.rest;
    if (found < 2)
        return refuse(error,
                      "the output does not end with the number of keys held and the sum, from 0 to 2^64 - 1");
    return buffer_append(answer, &totals, sizeof totals) || refuse_memory(error);
}

void map_write_answer(const struct buffer *answer, FILE *stream)
{
    const struct totals *const totals = answer->data;
    if (answer->size == sizeof *totals)
        fprintf(stream, "%" PRIu64 " %" PRIu64 "\n", totals->held, totals->sum);
    else
        fprintf(stream, "(%zu bytes that are not two numbers)\n", answer->size);
}
