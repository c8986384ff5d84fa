#include "bench/race/judge/outputs.h"

bool rule_by_outputs(struct judge *judge, struct seat *const *seats, size_t count, struct error *error)
{
    const bool done = rule_by_comparison(judge, seats, count, error);
    const struct code *const reference = judge->batch->problem->reference;
    bool silent = !reference || reference->command;
    for (size_t index = 0; index < count; index++)
        silent &= seats[index]->answer_bytes == 0;
    if (silent)
        judge->doubt = "it prints nothing that could be compared";
    return done;
}
