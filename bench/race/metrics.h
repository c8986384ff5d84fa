/* The metrics that are observed outside the rounds, because counting them would spoil a time. */
#pragma once

#include "bench/race/race.h"

/* Observes those that the seat's last attempt gave. */
void record_exact(const struct racing *racing, const struct seat *seat);

/* Has the implementations that can inspect themselves do so, on the source's first inputs. */
bool inspect_entries(struct racing *racing, struct error *error);

/* Inputs differ in cost, so where a gate holds such a metric, observes it on more of them. */
bool observe_for_gate(struct racing *racing, struct error *error);
