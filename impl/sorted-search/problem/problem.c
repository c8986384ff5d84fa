#include "impl/sorted-search/sorted-search.h"

SCRIPT_PROBLEM(search_grammar, .name = "sorted-search", .title = "Sorted search",
               .summary = "The keys are sorted and never change; how many are below a given one?",
               .item = "key", .items = "keys", .order = 8, .baseline = "binary", .recommended = "static-tree",
               .headlines = {{"branchless", "binary"}, {"eytzinger", "binary"}}, .allowed_item_ns = 1000,
               .reference = search_reference);
