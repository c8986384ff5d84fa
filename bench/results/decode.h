/* From JSON values to structs. */
#pragma once

#include "bench/results/schema.h"
#include "impl/core/error.h"

#include <jansson.h>

/* Fills the zeroed `record`, checking each field's type and range. What it points to is taken from `memory`.
 */
bool decode(const struct field *schema, const json_t *value, void *record, struct run_memory **memory,
            struct error *error);
