#include "impl/stacks/problem/rules.h"

static size_t move_count(const struct instance *instance)
{
    return stacks_of(instance).move_count;
}

PROBLEM(.name = "stacks", .title = "Supply Stacks",
        .summary = "A crane moves crates between stacks, one at a time (variant 9000) or several at once "
                   "(9001); which crate ends on top of each?",
        .item = "move", .items = "moves", .order = 1,
        .variants = {[CRANE_9000] = "9000", [CRANE_9001] = "9001"},

        .baseline = "array", .recommended = "trace",
        .headlines = {{"list", "array", .leads = true, "Arrays or linked lists?"}, {"list-splice", "array"}},

        .judge_size = 503, .quick_sizes = {503, 10000, 100000}, .smallest_size = 100, .default_size = 1000000,
        .full_size = 10000000, .max_size = MOST_MOVES,

        .reference = stacks_reference, .size_of = move_count, .read = stacks_read, .write = stacks_write,
        .read_answer = stacks_read_answer, .write_answer = stacks_write_answer,
        .find_answer = stacks_find_answer, .in_judge_domain = stacks_in_judge_domain,
        .judge_domain =
            "9 stacks of 3, 4, 5, 6, 7, 7, 8, 8 and 8 capital letters in any order, 1 to 520 moves "
            "of which none is idle, and no stack that ends empty",
        .shrink = stacks_shrink);
