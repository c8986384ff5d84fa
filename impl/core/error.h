/* What went wrong, as a value. Library code fills one in; only bench/cli/ prints it. */
#pragma once

#include "impl/core/linkage.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

BEGIN_C_LINKAGE

enum error_kind {
    ERROR_INVALID,   /* bad input or usage, whatever text might follow */
    ERROR_CUT_SHORT, /* the text ended too soon: more of it might have mended this */
    ERROR_MEMORY,
    ERROR_SYSTEM,
};

struct error {
    enum error_kind kind;
    uint64_t line;      /* from 1; 0 when no one line is at fault */
    char message[1024]; /* one line, with neither the file's name nor a full stop */
};

#define PRINTF_LIKE(position) __attribute__((format(printf, position, (position) + 1)))

PRINTF_LIKE(4)
void error_set(struct error *error, enum error_kind kind, uint64_t line, const char *format, ...);
/* Adds ": " and the text of errno. */
PRINTF_LIKE(2) void error_set_system(struct error *error, const char *format, ...);

/* Each is false, so that a function can end with `return refuse(...)`. */
#define refuse(error, ...) (error_set(error, ERROR_INVALID, 0, __VA_ARGS__), false)
#define refuse_at(error, line, ...) (error_set(error, ERROR_INVALID, line, __VA_ARGS__), false)
#define refuse_cut_short(error, line, ...) (error_set(error, ERROR_CUT_SHORT, line, __VA_ARGS__), false)
#define refuse_memory(error) (error_set(error, ERROR_MEMORY, 0, "out of memory"), false)
#define refuse_system(error, ...) (error_set_system(error, __VA_ARGS__), false)

END_C_LINKAGE
