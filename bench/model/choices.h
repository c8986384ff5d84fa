/* What the user asked for, once the command line has been read. */
#pragma once

#include "bench/base/parse_numbers.h"
#include "bench/model/candidates.h"

struct choices {
    struct sizes sizes;
    const char *variant;  /* or NULL */
    const char *baseline; /* or NULL */
    const char *profile;
    const char *generator; /* these five may be NULL */
    const char *reference;
    const char *checker;
    const char *checker_protocol;
    const char *filter;
    struct gate gate;
    double timeout;   /* seconds for one call of a user's code; 0 for none */
    double tolerance; /* or NOT_MEASURED */
    uint64_t memory;  /* 0 for half of the machine's */
    uint64_t seed;
    uint64_t cases; /* 0 for the default */
    uint64_t cores;
    bool unchecked;
    bool keeps_lines; /* a --with is built with all that a debugger needs */
    bool asks_why;    /* the command is `why` */
    bool simulates;   /* --counts */
    struct names operands;
    struct names implementations;
    struct names workloads;
    struct dimensions settings; /* each --set */
    struct names with;
    struct names programs; /* [NAME=]COMMAND */
    struct names input_as;
    struct names output_as;
    struct names inputs;
    struct names tests;
    struct names allocators;

    const char *against; /* these two may be NULL */
    const char *build;
    struct names revisions;

    /* For programs. */
    bool at_prompt; /* they are the operands of `time`: they have no NAME=, and their outputs may differ */
    bool ignores_failure;
    uint64_t warm_ups;
    uint64_t runs;             /* 0 for as many as the comparisons need */
    struct names hooks[HOOKS]; /* none, one for all programs, or one for each */
    struct names command_names;

    /* make_candidates works out the last three from `varied`, `with` and `programs`. */
    struct names varied;          /* NAME=VALUES */
    struct dimensions dimensions; /* of the entries' labels */
    struct candidate_list with_candidates;
    struct candidate_list program_candidates;
};
