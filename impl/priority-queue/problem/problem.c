#include "impl/priority-queue/priority-queue.h"

SCRIPT_PROBLEM(queue_grammar, .name = "priority-queue", .title = "Priority queue",
               .summary = "Keys arrive in any order and leave least first.", .item = "item", .items = "items",
               .order = 6, .baseline = "binary-heap", .recommended = "quickheap",
               .headlines = {{"pairing-heap", "binary-heap"}, {"4-ary-heap", "binary-heap"}},
               .allowed_item_ns = 6000, .reference = queue_reference);
