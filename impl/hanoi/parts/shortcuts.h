/* Shortens a finished plan. */
#pragma once

#include "impl/hanoi/hanoi.h"

/* Joins two successive moves of one disk, wherever the disk could have waited on the peg that it left or gone
 * early to the peg that it reaches. Returns the new length. Quadratic: for plans of a few thousand moves. */
size_t take_shortcuts(uint8_t *moves, size_t length);
