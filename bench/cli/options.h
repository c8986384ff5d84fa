/* The commands' descriptors, and reading their command lines. */
#pragma once

#include "bench/model/choices.h"
#include "bench/model/results.h"

#include <stdio.h>

enum exit_status {
    EXIT_DONE = 0,
    EXIT_FOUND_FAULT = 1, /* a wrong or disputed answer, a crash, or a slowdown past the limit */
    EXIT_REFUSED = 2, /* bad usage, bad input, or a machine that cannot do the job; the error says which */
    EXIT_BY_SIGNAL = 128, /* plus the signal's number */
};

struct cli;

struct command {
    const char *name;
    const char *operands;
    size_t least_operands;
    size_t most_operands;
    const char *summary;
    const char *example;
    const char *options; /* their keys, between spaces */
    enum exit_status (*run)(struct cli *cli);
};

/* An option or an operand, as it was typed. */
struct typed {
    const char *option; /* without its dashes; NULL for an operand */
    const char *value;  /* NULL for a flag */
};

struct options {
    bool help;
    bool json;
    bool png;
    bool resume;
    bool replace;
    const char *out;             /* or NULL */
    const char *export_markdown; /* or NULL */
    uint64_t index;
    struct shard shard;
    struct choices choices;
    struct names loads; /* code that is compiled already */
    size_t typed_count;
    struct typed *typed;
};

/* Reads the words after the command's name. With --help it prints the help. */
bool options_read(struct arena *arena, const struct command *command, size_t count, const char *const *words,
                  struct options *options, struct error *error);

/* The options that go with programs alone. */
#define PROGRAM_OPTIONS "command-name setup prepare cleanup warmup runs ignore-failure"
#define REVISION_OPTIONS "against revisions build"
/* The options that say what is raced, and how. */
#define RACE_OPTIONS                                                                                         \
    "impl variant workload sizes set input with program input-as output-as tolerance unchecked "             \
    "tests generator reference checker checker-protocol gbench filter allocator cores baseline "             \
    "profile seed timeout memory vary " PROGRAM_OPTIONS " " REVISION_OPTIONS

/* Whether one of these options, whose names stand between spaces, was typed. */
bool options_have(const struct options *options, const char *names);

/* The words that were typed, without these options. The name "operand" stands for the operands. */
struct names options_without(struct arena *arena, const struct options *options, const char *names);

/* Calls `visit` with the usage, such as "--seed S", and the help of each of the command's options. */
void options_describe(struct arena *arena, const struct command *command,
                      void (*visit)(const char *usage, const char *help));
