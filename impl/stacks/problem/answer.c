/* Answers as text: a word with a letter, or '_', for each stack. */
#include "impl/core/words.h"
#include "impl/stacks/problem/instance.h"
#include "impl/stacks/problem/rules.h"

static struct text take_while(struct text *text, bool (*belongs)(char letter))
{
    struct text run = *text;
    while (!text_ended(text) && belongs(*text->at))
        text->at++;
    run.end = text->at;
    return run;
}

/* A word with a digit in it, or with letters but no capital, is more likely prose than an answer. */
static bool looks_like_answer(struct text word)
{
    for (const char *at = word.at; at < word.end; at++)
        if (*at < 'A' || *at > NO_CRATE)
            return false;
    return true;
}

/* Nothing but words that look like answers, or are as long as one. */
static bool could_be_answers(struct text line, size_t stack_count)
{
    for (text_skip_blanks(&line); !text_ended(&line); text_skip_blanks(&line)) {
        const struct text word = take_while(&line, stacks_is_top);
        if (text_ended(&word) || !(looks_like_answer(word) || text_length(word) == stack_count))
            return false;
    }
    return true;
}

/* Whether a line could be data depends on the instance, which text_skip_title cannot be told. A last line is
 * never a title. */
static void skip_title(struct text *text, size_t stack_count)
{
    struct text below = *text;
    text_skip_title(&below, NULL);
    for (struct text rest = *text; rest.at < below.at; *text = rest) {
        const struct text line = text_take_line(&rest);
        text_skip_blank_lines(&rest);
        struct text words = line;
        text_skip_blanks(&words);
        if (text_ended(&rest) || (!text_ended(&words) && could_be_answers(line, stack_count)))
            return;
    }
}

bool stacks_read_answer(struct text *text, const struct task *task, struct buffer *answer,
                        struct error *error)
{
    skip_title(text, stacks_of(task->instance).count);
    text_skip_space(text);
    const struct text start = *text;
    const struct text word = take_while(text, stacks_is_top);
    struct text after = *text;
    if (text_ended(&word) ||
        !(text_ended(&after) || text_skip_line_end(&after) || text_skip_blank(&after) >= 0))
        return refuse_unexpected(start, error,
                                 "the top crates: a letter for each stack, or _ for an empty one");
    return buffer_append(answer, word.at, text_length(word)) || refuse_memory(error);
}

void stacks_write_answer(const struct buffer *answer, FILE *stream)
{
    const char *const tops = answer->data;
    for (size_t stack = 0; stack < answer->size; stack++)
        putc(stacks_is_top(tops[stack]) ? tops[stack] : '?', stream);
    putc('\n', stream);
}
