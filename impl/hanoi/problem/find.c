/* Finds the plan in a program's output: the last lines that hold only numbers, from the count that opens
 * them.
 *
 * Moves come in pairs, so a line with an odd number of numbers starts a plan. So does a line of prose with a
 * number in it, such as "Moves: 4", if moves come next.
 */
#include "impl/core/words.h"
#include "impl/hanoi/problem/numbers.h"
#include "impl/hanoi/problem/rules.h"

struct line {
    struct text start;
    struct word first; /* of its numbers */
    const char *end;   /* of the last one */
    uint64_t numbers;
    bool is_prose;
};

struct found {
    struct text heading; /* from the start of the line that gives the count */
    struct text moves;
    uint64_t pegs; /* the numbers in `moves` */
};

/* Takes lines of the usual form, "F T", at once: a plan may have millions. */
static bool take_plain_lines(struct text *text, struct line *line)
{
    for (const char *at = text->at;
         text->end - at >= 4 && is_digit(at[0]) && at[1] == ' ' && is_digit(at[2]) && at[3] == '\n';
         at += 4) {
        line->numbers += 2;
        line->end = at + 3;
    }
    line->first.text = *text;
    text->at += 2 * line->numbers;
    text->line += line->numbers / 2;
    return line->numbers > 0;
}

static struct line take_line(struct words *words)
{
    struct line line = {.start = words->rest};
    if (!words->open_label && take_plain_lines(&words->rest, &line))
        return line;
    for (struct word word; words_take(words, &word);) {
        uint64_t count = 0;
        line.is_prose |= !word.is_number && !text_ended(&word.text);
        /* A fraction is taken for seconds. */
        if (!word.is_number || !(word_count(&word, &count) || *word.text.at == '-'))
            continue;
        if (line.numbers++ == 0)
            line.first = word;
        line.end = word.text.end;
    }
    return line;
}

static struct found find_plan(struct text output)
{
    struct found plan = {0};
    struct text prose = {0};   /* a line since the last moves that could give a count */
    struct found column = {0}; /* the plan, if it is written one number to a line */
    for (struct words words = {.rest = output}; !words_ended(&words);) {
        const struct line line = take_line(&words);
        if (line.numbers == 0)
            continue;
        if (line.is_prose) {
            /* A count that stands alone outranks a label between it and its moves. */
            if (!plan.heading.at || plan.pegs > 0 || line.first.announced || !words.open_label)
                prose = line.start;
            column.heading.at = NULL;
            continue;
        }
        if (line.numbers % 2 == 1)
            plan = (struct found){.heading = {line.first.text.at, line.first.text.end, line.start.line},
                                  .moves = {line.first.text.end, line.end, line.start.line},
                                  .pegs = line.numbers - 1};
        else if (prose.at || plan.pegs == 0)
            plan = (struct found){prose.at ? prose : plan.heading, line.first.text, line.numbers};
        else
            plan.pegs += line.numbers;
        plan.moves.end = line.end;
        prose.at = NULL;

        if (line.numbers > 1)
            column.heading.at = NULL;
        else if (!column.heading.at)
            column = plan;
        else
            column = (struct found){
                column.heading, {column.moves.at, line.end, column.moves.line}, column.pegs + 1};
    }
    return column.heading.at ? column : plan;
}

/* Of the numbers in "4 moves for 3 disks", the one that counts the moves below; or else the first. */
static bool take_heading(const struct found *plan, uint64_t *count)
{
    bool counted = false;
    struct words words = {.rest = plan->heading};
    for (struct word word; words_take(&words, &word);) {
        uint64_t number = 0;
        if (word_count(&word, &number) && (!counted || number == plan->pegs / 2)) {
            *count = number;
            counted = true;
        }
    }
    return counted && *count <= HANOI_MOST_MOVES;
}

bool hanoi_find_answer(struct text *output, const struct task *task, const struct buffer *expected,
                       struct buffer *answer, struct error *error)
{
    (void)task;
    (void)expected;
    struct found plan = find_plan(*output);
    struct text shown = plan.heading.at ? plan.heading : plan.moves.at ? plan.moves : *output;
    text_skip_space(&shown);
    output->at = output->end;
    uint64_t count = 0;
    if (!plan.heading.at || !take_heading(&plan, &count))
        return refuse_unexpected(shown, error, "the number of moves (at most %d), then the moves",
                                 HANOI_MOST_MOVES);
    return hanoi_take_plan(&plan.moves, count, answer, error);
}
