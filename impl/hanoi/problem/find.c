/* Finds the plan in a program's output.
 *
 * Banners and labels hold numbers too ("Solver 2", "4 moves in 1 ms"), so every number outside the lines of
 * moves is tried as the count. The first that opens a valid plan wins; failing that, the one that reads
 * furthest is the likeliest to be meant.
 */
#include "impl/hanoi/problem/numbers.h"
#include "impl/hanoi/problem/rules.h"

/* False starts may read the output this many times over, which keeps the search linear. */
enum { MOST_PASSES = 16, SPARE_BYTES = 1 << 16 };

struct start {
    struct text moves;
    uint64_t count;
};

struct search {
    const struct task *task;
    struct buffer *answer;
    struct error *error;
    size_t budget; /* in bytes */
    struct start best;
    size_t best_merit; /* 0 until a number is seen */
};

static bool is_move(struct text line)
{
    uint64_t peg = 0;
    for (int pegs = 0; pegs < 2; pegs++) {
        skip_separators(&line);
        if (!text_take_number(&line, &peg))
            return false;
    }
    skip_separators(&line);
    return text_ended(&line);
}

/* True when the search is over: the plan is valid, or memory or the budget ran out. */
static bool try_start(struct search *search, struct start start)
{
    struct text rest = start.moves;
    const bool whole = hanoi_take_moves(&rest, start.count, search->answer, search->error);
    uint64_t score = 0;
    const bool valid = whole && search->answer->size >= hanoi_size(search->task->instance) &&
                       hanoi_check(search->task, search->answer, &score, search->error);
    const size_t merit = valid ? SIZE_MAX : 2 * search->answer->size + whole + 1;
    if (merit > search->best_merit) {
        search->best = start;
        search->best_merit = merit;
    }
    const size_t spent = (size_t)(rest.at - start.moves.at);
    if (valid || search->error->kind == ERROR_MEMORY || spent > search->budget)
        return true;
    search->budget -= spent;
    return false;
}

/* The moves follow a count on its own line if a number comes next there, and else on the lines `below`. */
static bool try_line(struct search *search, struct text line, struct text below)
{
    while (!text_ended(&line)) {
        struct start start = {.moves = below};
        if (!text_take_number(&line, &start.count)) {
            line.at++;
            continue;
        }
        skip_separators(&line);
        if (!text_ended(&line) && is_digit(*line.at))
            start.moves = (struct text){.at = line.at, .end = below.end, .line = line.line};
        if (start.count <= HANOI_MOST_MOVES && try_start(search, start))
            return true;
    }
    return false;
}

bool hanoi_find_answer(struct text *output, const struct task *task, const struct buffer *expected,
                       struct buffer *answer, struct error *error)
{
    (void)expected;
    struct search search = {.task = task,
                            .answer = answer,
                            .error = error,
                            .budget = MOST_PASSES * (size_t)(output->end - output->at) + SPARE_BYTES};
    struct text first = *output;
    error->kind = ERROR_INVALID;
    while (!text_ended(output)) {
        const struct text line = text_take_line(output);
        if (!is_move(line) && try_line(&search, line, *output))
            break;
    }
    output->at = output->end;
    if (error->kind == ERROR_MEMORY)
        return false;
    if (search.best_merit == 0) {
        text_skip_space(&first);
        return refuse_unexpected(first, error, "the number of moves (at most %d), then the moves",
                                 HANOI_MOST_MOVES);
    }
    return search.best_merit == SIZE_MAX ||
           hanoi_take_moves(&search.best.moves, search.best.count, answer, error);
}
