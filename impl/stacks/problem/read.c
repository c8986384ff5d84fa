/* Reading an input: the drawing, then the moves, each checked against the heights that it meets. */
#include "impl/stacks/problem/drawing.h"
#include "impl/stacks/problem/rules.h"
#include "impl/stacks/problem/usual_moves.h"

#include <inttypes.h>
#include <stdlib.h>

static bool take_field(struct text *text, const char *word, uint64_t *number)
{
    text_skip_blanks(text);
    if (!text_skip_word(text, word))
        return false;
    text_skip_blanks(text);
    return text_take_number(text, number);
}

static bool check_stack(uint64_t number, size_t stack_count, struct text line, struct error *error)
{
    return (number >= 1 && number <= stack_count) ||
           refuse_at(error, line.line, "found %s, expected stack numbers from 1 to %zu",
                     text_excerpt(line).text, stack_count);
}

static bool read_move(struct text *text, size_t stack_count, const uint32_t *heights, struct move *move,
                      struct error *error)
{
    const struct text line = *text;
    uint64_t count;
    uint64_t from;
    uint64_t to;
    if (!take_field(text, "move", &count) || !take_field(text, "from", &from) ||
        !take_field(text, "to", &to) ||
        (text_skip_blanks(text), !text_ended(text) && !text_skip_line_end(text))) {
        struct text rest = line;
        const bool unfinished = text_take_line(&rest).end == line.end;
        error_set(error, unfinished ? ERROR_CUT_SHORT : ERROR_INVALID, line.line,
                  "found %s, expected a move such as 'move 1 from 2 to 3'", text_excerpt(line).text);
        return false;
    }
    if (!check_stack(from, stack_count, line, error) || !check_stack(to, stack_count, line, error))
        return false;
    if (count > heights[from - 1])
        return refuse_at(
            error, line.line, "move takes %s%" PRIu64 " crate%s from stack %" PRIu64 ", which holds %" PRIu32,
            count == UINT64_MAX ? "at least " : "", count, count == 1 ? "" : "s", from, heights[from - 1]);
    *move = (struct move){.count = (uint32_t)count, .from = (uint16_t)(from - 1), .to = (uint16_t)(to - 1)};
    return true;
}

static bool add_move(struct text *text, uint32_t *heights, struct buffer *instance, struct error *error)
{
    const struct stacks stacks = stacks_of(instance->data);
    if (stacks.move_count == MOST_MOVES)
        return refuse_at(error, text->line, "the input has more than the limit of 100,000,000 moves");
    struct move *const move = stacks_add_moves(instance, 1);
    if (!move)
        return refuse_memory(error);
    if (!read_move(text, stacks.count, heights, move, error))
        return false;
    stacks_track(heights, *move);
    return true;
}

/* Adds the usual moves that come next, if there is memory for as many as the text could hold. */
static void add_usual_moves(struct text *text, struct usual_run *run, struct buffer *instance)
{
    const struct stacks stacks = stacks_of(instance->data);
    const size_t most_bytes = (MOST_MOVES - stacks.move_count) * SHORTEST_USUAL_LINE;
    const size_t bytes =
        (size_t)(text->end - text->at) < most_bytes ? (size_t)(text->end - text->at) : most_bytes;
    if (!buffer_reserve(instance, instance->size + bytes / SHORTEST_USUAL_LINE * sizeof(struct move)))
        return;
    struct move *const first = (struct move *)((char *)instance->data + instance->size);
    const bool is_first_run = !run->at;
    run->at = text->at;
    run->stop = text->at + bytes;
    run->next = first;
    run->stack_count = stacks.count;
    if (is_first_run)
        stacks_read_usual_moves_in_parallel(run, stacks.crate_count);
    stacks_read_usual_moves(run);
    stacks_add_moves(instance, (size_t)(run->next - first));
    text->at = run->at;
    text->line += (uint64_t)(run->next - first);
}

static bool read_input(struct text text, bool short_cuts, struct buffer *instance, struct error *error)
{
    const char *const start = text.at;
    if (!(short_cuts && stacks_read_usual_drawing(&text, instance)) &&
        !stacks_read_drawing(&text, instance, error))
        return false;
    const struct stacks stacks = stacks_of(instance->data);
    struct usual_run run = {.heights = stacks_heights(&stacks)};
    bool read = run.heights || refuse_memory(error);
    for (text_skip_space(&text); read && !text_ended(&text); text_skip_space(&text)) {
        const uint64_t line = text.line;
        if (short_cuts && text.at - start >= USUAL_LOOK_BEHIND)
            add_usual_moves(&text, &run, instance);
        if (text.line == line)
            read = add_move(&text, run.heights, instance, error);
    }
    free(run.heights);
    return read;
}

bool stacks_read(struct text text, struct buffer *instance, struct error *error)
{
    return read_input(text, true, instance, error);
}

bool stacks_read_generally(struct text text, struct buffer *instance, struct error *error)
{
    return read_input(text, false, instance, error);
}
