/* Finds the answer in a program's output: it is on the last line that gives a number. */
#include "impl/core/words.h"
#include "impl/forklift/problem/rules.h"

#include <string.h>

/* Without a label, a fraction is taken for seconds. */
static bool could_be_meant(const struct word *word)
{
    uint64_t count = 0;
    return word->is_number && !word->is_label &&
           (word_count(word, &count) ||
            (*word->text.at == '-' && !memchr(word->text.at, '.', text_length(word->text))));
}

/* Such as "12L" or "NaN". */
static bool is_spoilt_number(const struct word *word)
{
    struct text rest = word->text;
    uint64_t digits = 0;
    return !word->is_number && !word->is_label &&
           (text_take_number(&rest, &digits) || text_is_one_of(word->text, "nan inf "));
}

/* The line's last number, unless a label such as "Answer:" points at another. Brackets hold remarks, and the
 * 20 of "11 of 20" is no answer. Leaves `found` alone if the line gives nothing. */
static void take_line(struct words *words, struct word *found)
{
    struct word best = {0};
    struct word previous = {0};
    size_t count = 0;
    for (struct word word; words_take(words, &word); previous = word, count++) {
        if (best.is_number && (best.announced || word.bracketed || text_is_one_of(previous.text, "of ")))
            continue;
        if ((word.announced && !word.is_common) ||
            (could_be_meant(&word) && !(word.bracketed && previous.text.at && !best.text.at)))
            best = word;
    }
    if (best.text.at)
        *found = best;
    else if (count == 1 && is_spoilt_number(&previous))
        *found = previous;
}

bool forklift_find_answer(struct text *output, const struct task *task, const struct buffer *expected,
                          struct buffer *answer, struct error *error)
{
    (void)task;
    (void)expected;
    struct words words = {.rest = *output};
    struct word found = {0};
    while (!words_ended(&words))
        take_line(&words, &found);
    *output = words.rest;
    if (!found.text.at)
        return refuse(error,
                      "found no whole number but in timings and debugging lines, expected the number of "
                      "containers that remain");
    uint64_t count = 0;
    if (!word_count(&found, &count))
        return refuse_at(error, found.text.line,
                         "read %s as the answer, expected the number of containers that remain",
                         text_ended(&found.text) ? "nothing" : text_excerpt(found.text).text);
    return answer_number(answer, count) == SOLVED || refuse_memory(error);
}
