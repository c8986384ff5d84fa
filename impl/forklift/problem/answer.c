/* Reads the answer, a count of containers, from a file or from what someone's program printed. */
#include "impl/forklift/problem/rules.h"

static bool store(uint64_t number, struct buffer *answer, struct error *error)
{
    return answer_number(answer, number) == SOLVED || refuse_memory(error);
}

/* Where the number stands in a line such as "result: 11" or "answer = 11"; NULL in any other line. */
static const char *labelled_number(struct text line)
{
    while (!text_ended(&line) && !text_skip_word(&line, ":") && !text_skip_word(&line, "="))
        line.at++;
    text_skip_blanks(&line);
    const char *const digits = line.at;
    uint64_t number = 0;
    const bool found = text_take_number(&line, &number);
    text_skip_blanks(&line);
    return found && text_ended(&line) ? digits : NULL;
}

static bool has_labelled_number(struct text line)
{
    return labelled_number(line) != NULL;
}

bool forklift_read_answer(struct text *text, const struct task *task, struct buffer *answer,
                          struct error *error)
{
    (void)task;
    text_skip_title(text, has_labelled_number);
    text_skip_blanks(text);
    uint64_t number = 0;
    if (!text_take_number(text, &number)) {
        struct text ahead = *text;
        const char *const digits = labelled_number(text_take_line(&ahead));
        if (!digits)
            return refuse_unexpected(*text, error, "the number of containers that remain");
        text->at = digits;
        text_take_number(text, &number);
    }
    return store(number, answer, error);
}

/* Takes a number with its sign and fraction, if one comes next, so that neither -11 nor 0.11 passes for 11.
 */
static bool take_decimal(struct text *text, uint64_t *whole, bool *is_count)
{
    struct text rest = *text;
    const bool negative = text_skip_word(&rest, "-");
    uint64_t digits = 0;
    if (!text_take_number(&rest, &digits))
        return false;
    *text = rest;
    uint64_t fraction = 0;
    if (text_skip_word(&rest, ".") && text_take_number(&rest, &fraction))
        *text = rest;
    *whole = digits;
    *is_count = !negative && fraction == 0;
    return true;
}

bool forklift_find_answer(struct text *output, const struct task *task, const struct buffer *expected,
                          struct buffer *answer, struct error *error)
{
    (void)task;
    (void)expected;
    struct text last = {0};
    uint64_t number = 0;
    bool is_count = false;
    while (!text_ended(output)) {
        const struct text here = *output;
        if (take_decimal(output, &number, &is_count))
            last = here;
        else if (!text_skip_line_end(output))
            output->at++;
    }
    if (!last.at)
        return refuse(error, "found no number, expected the number of containers that remain");
    if (!is_count)
        return refuse_unexpected(last, error, "the last number to be a count of containers");
    return store(number, answer, error);
}
