/* The commands that run entries as whole processes. */
#pragma once

#include "bench/kinds/catalogue.h"
#include "bench/kinds/placeholders.h"

/* Whether the command has {variant} or {part}. */
bool command_chooses_variant(const char *command);

/* What {input}, {variant} and {part} stand for. */
struct labels input_labels(struct arena *arena, const struct problem *problem, unsigned variant,
                           const char *input);

/* The `cranebench solve` that runs an implementation on its standard input. */
const char *implementation_command(struct arena *arena, const struct listed_problem *listed, unsigned variant,
                                   const struct code *code);

/* Chains to `*hash` the program and every other file that the command names. */
bool hash_command_files(struct arena *arena, const char *command, uint64_t *hash, struct error *error);

const struct code *program_code(struct arena *arena, const struct candidate *program,
                                const struct runner *runner);
