#include "impl/core/error.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void error_set(struct error *error, enum error_kind kind, uint64_t line, const char *format, ...)
{
    /* Built aside, so that a caller may quote the message that it replaces. */
    struct error made = {.kind = kind, .line = line};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.message, sizeof made.message, format, arguments);
    va_end(arguments);
    *error = made;
}

void error_set_system(struct error *error, const char *format, ...)
{
    const int cause = errno;
    char action[sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(action, sizeof action, format, arguments);
    va_end(arguments);
    if (cause == ENOMEM)
        error_set(error, ERROR_MEMORY, 0, "%s: out of memory", action);
    else
        error_set(error, ERROR_SYSTEM, 0, "%s: %s", action, strerror(cause));
}
