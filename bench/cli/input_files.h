/* From what was typed after --input to a list of files. */
#pragma once

#include "bench/cli/cli.h"

/* A folder stands for the files in it. Operands that follow an --input and are not problems are inputs too,
 * since that is what the shell makes of a pattern. */
bool gather_input_files(struct cli *cli);
