/* Before the rounds: how many calls make a batch, and whether calls may be repeated in one process. */
#pragma once

#include "bench/race/race.h"

/* The batch holds the race's first inputs, which the seats have solved. */
bool calibrate(struct racing *racing, struct error *error);

/* Takes each seat's last attempt as the guess at its time and cost. */
void learn_costs(struct seats seats);
