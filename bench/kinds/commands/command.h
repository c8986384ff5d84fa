/* The commands that run entries as whole processes. */
#pragma once

#include "bench/kinds/catalogue.h"

bool has_placeholder(const char *command, const char *name);

/* Replaces each {name} with the value, quoted for the shell. */
const char *fill_placeholder(struct arena *arena, const char *command, const char *name, const char *value);

/* Whether the command has {variant} or {part}. */
bool command_chooses_variant(const char *command);

/* A program's command with its placeholders filled in, or `cranebench solve` for an implementation. `input`
 * is the path of the instance's text. */
const char *command_for(struct arena *arena, const struct listed_problem *problem, unsigned variant,
                        const struct code *code, const char *input);

/* Chains to `*hash` the program and every other file that the command names. */
bool hash_command_files(struct arena *arena, const char *command, uint64_t *hash, struct error *error);

/* The code of an option's NAME=COMMAND, or NULL. */
const struct code *program_code(struct arena *arena, const char *option, const char *as_typed,
                                const struct runner *runner, struct error *error);
