/* Python's editable installs, which make every process import the working tree's code, wherever it runs. */
#pragma once

#include "bench/kinds/revisions/project.h"

/* Refuses a command that runs Python, if the repository is installed in that way. A relative PYTHONPATH goes
 * before the install, so with one the command is allowed. */
bool check_editable_install(const struct project *project, const char *command, struct error *error);
