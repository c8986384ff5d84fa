/* From JSON values to structs. */
#pragma once

#include "bench/base/arena.h"
#include "bench/model/schema.h"

#include <jansson.h>

/* Fills the zeroed `record`, checking each field's type and range. */
bool decode(struct arena *arena, const struct field *schema, const json_t *value, void *record,
            struct error *error);
