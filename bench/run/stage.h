/* Where a program finds its input: a file in the scratch folder and, with --input-as, a stand-in for the
 * current folder in which that path leads to the file.
 */
#pragma once

#include "bench/run/session.h"

/* Builds the stand-in, if there is any --input-as. */
bool old_stage_build(struct session *session, struct error *error);

/* Makes the instance the one that programs will find, and gives the path of its text. */
bool stage_input(struct session *session, const struct problem *problem, const struct buffer *instance,
                 char path[PATH_MAX], struct error *error);
