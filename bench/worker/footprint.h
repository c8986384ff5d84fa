/* The memory that a solve touches outside the heap: its stack, its static data and what it maps itself. */
#pragma once

#include "bench/worker/heap_meter.h"

/* Calls `run`, and returns that memory's bytes. `library` is the code's, or "" for a built-in. */
size_t footprint_of(void (*run)(void *context), void *context, const char *library, struct heap_meter *meter);
