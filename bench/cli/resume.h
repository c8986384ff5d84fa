/* --resume: going on with a stored run. */
#pragma once

#include "bench/cli/cli.h"
#include "bench/model/store.h"

/* Locks and loads the run. Where the command line gives no plan, the stored one is taken. */
bool reopen_run(struct cli *cli, struct store *store, struct run *earlier);

/* Takes the options from the run's header, as if they had been typed. */
bool read_stored_options(struct cli *cli, const struct run_header *header);

/* Refuses unless the plan, the code and the machine are what they were. */
bool check_resumable(const struct run *earlier, const struct run_header *now, struct error *error);

/* The run's result for that planned race, or NULL. A merged run may lack any of its races. */
const struct race *stored_race(const struct run *earlier, const struct race *planned);
