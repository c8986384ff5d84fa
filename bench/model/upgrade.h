/* Turns the lines of an older run into those of the present format, before they are decoded. Whatever is
 * damaged is left for decoding to refuse. */
#pragma once

#include "bench/base/arena.h"

#include <jansson.h>

void upgrade_header(struct arena *arena, json_t *header, size_t version);
void upgrade_race(struct arena *arena, json_t *race, size_t version);
