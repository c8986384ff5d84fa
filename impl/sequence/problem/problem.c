#include "impl/sequence/sequence.h"

SCRIPT_PROBLEM(sequence_grammar, .name = "sequence", .title = "Sequence",
               .summary = "Items are kept in order, and added, taken and read at the ends or in the middle.",
               .item = "item", .items = "items", .order = 9, .baseline = "array",
               .recommended = "ring-buffer", .headlines = {{"linked-list", "array"}}, .allowed_item_ns = 2000,
               .reference = sequence_reference);
