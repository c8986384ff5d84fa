/* Reads the answer, a count of containers, from a file. */
#include "impl/forklift/problem/rules.h"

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
    return answer_number(answer, number) == SOLVED || refuse_memory(error);
}
