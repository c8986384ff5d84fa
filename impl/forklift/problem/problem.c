#include "impl/forklift/problem/rules.h"

PROBLEM(.name = "forklift", .title = "Forklift and Crane",
        .summary =
            "Count the containers left in a yard after a forklift has taken those that it can reach from "
            "outside and a crane has lifted out whole kinds.",
        .item = "cell", .items = "cells", .order = 2,

        .baseline = "bfs", .recommended = "wavefront",
        .headlines = {{"frontier", "bfs", .leads = true, "Search again, or keep the set?"}},

        .judge_size = 2500, .quick_sizes = {400, 2500, 40000}, .smallest_size = 100, .default_size = 1000000,
        .full_size = 60000000, .max_size = FORKLIFT_MOST_CELLS,

        .reference = forklift_reference, .size_of = forklift_size, .read = forklift_read,
        .write = forklift_write, .read_answer = forklift_read_answer, .write_answer = write_number_answer,
        .find_answer = forklift_find_answer, .in_judge_domain = forklift_in_judge_domain,
        .judge_domain = "2 to 50 cells a side and 1 to 100 requests", .shrink = forklift_shrink);
