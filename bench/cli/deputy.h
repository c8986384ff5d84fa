/* `gen`, `solve` and `check` call a problem's functions directly, which is what makes them quick. With a
 * user's code they leave that to a deputy: a second cranebench, which loads the code and is watched as a
 * worker is.
 */
#pragma once

#include "bench/cli/cli.h"

bool needs_deputy(const struct cli *cli);

/* `solver` is where the implementation that is to be called comes from; or NULL. */
bool run_deputy(struct cli *cli, const struct origin *solver);

/* In the deputy: loads what --load names. Whatever that code prints goes to standard error. */
bool load_compiled(struct cli *cli);
