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
/* The quickest one that would confirm these seats. */
bool ask_witness(struct judge *judge, struct seat *const *seats, size_t count, const struct bundle **answers,
                 struct error *error);

/* Whether one's answer is evidence for the other's. Two of a user's files may well share a mistake, so on a
 * built-in problem they need a built-in. */
bool confirm_each_other(const struct listed_problem *problem, const struct code *first,
                        const struct code *second);

/* Whether a user's code is the very code that the reference runs. */
bool is_reference(const struct listed_problem *listed, const struct code *code);
