/* Asking the reference, or a witness: an implementation that is not in the round. */
#pragma once

#include "bench/race/judge/judge.h"

void expert_open(const struct environment *environment, struct expert *expert, const struct code *code);

bool has_answered(const struct expert *expert, const struct batch *batch);

/* These set `*answers` to the answers to the batch, or to NULL if none came in time. */
bool ask_expert(const struct environment *environment, struct expert *expert, struct batch *batch,
                double timeout, const struct bundle **answers, struct error *error);
/* A reference that crashes is an error. */
bool ask_reference(struct judge *judge, struct batch *batch, double timeout, const struct bundle **answers,
                   struct error *error);
/* Asks the quickest one that would confirm these seats, about the judge's batch. */
bool ask_witness(struct judge *judge, struct seats seats, const struct bundle **answers, struct error *error);

/* Whether one's answer is evidence for the other's. */
bool confirm_each_other(const struct judge *judge, const struct code *first, const struct code *second);

/* Whether a user's code is the very code that the reference runs. */
bool is_reference(const struct listed_problem *listed, const struct code *code);

/* A source of further inputs for the experts: this one, or if its inputs are given, the problem's first
 * workload. A problem without workloads has only the given ones. */
struct source generating_source(const struct source *source);
