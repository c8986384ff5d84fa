/* --against, --revisions and --build: makes the revision a label of each --with and each program. All of
 * these do nothing for a command that has none of the three. */
#pragma once

#include "bench/cli/cli.h"
#include "bench/kinds/revisions/sides.h"

/* Opens the repository, as cli->project. */
bool open_project(struct cli *cli);

/* Before the candidates are made: finds the revisions, unless cli->revisions has them, and the baseline. */
bool choose_sides(struct cli *cli);

/* Afterwards: builds each side, and gives each candidate its folder. */
bool build_sides(struct cli *cli);

/* Once each --with is compiled, and after each race: refuses a side that has not used its own code. */
bool check_compiled_sides(struct cli *cli);
bool check_raced_sides(struct cli *cli, const struct race *race);

/* Adds the revisions, and what the reader should know about them. */
void describe_revisions(const struct cli *cli, struct run_header *header);
