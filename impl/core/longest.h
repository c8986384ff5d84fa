/* The longest single operation of a replay, such as the insertion that rehashes a table.
 *
 * An interrupt lengthens whichever operation it lands in, and seldom the same one twice. So each operation's
 * time is its least in several replays.
 */
#pragma once

#include "impl/core/implementation.h"

BEGIN_C_LINKAGE

struct laps;

/* Builds what it needs, calls laps_start, and then laps_mark after each operation. */
typedef enum outcome lap_replay(const void *context, struct laps *laps);

void laps_start(struct laps *laps);
void laps_mark(struct laps *laps);

/* `replay` marks up to `operations` laps, the same ones each time. The clock's own cost is taken off. With no
 * lap, `longest_ns` is left alone. */
enum outcome longest_operation(lap_replay *replay, const void *context, size_t operations,
                               double *longest_ns);

END_C_LINKAGE
