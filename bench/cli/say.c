#include "bench/cli/cli.h"

#include <fcntl.h>
#include <stdarg.h>
#include <unistd.h>

FILE *take_standard_output(void)
{
    FILE *const stream = fdopen(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0), "w");
    return stream && dup2(STDERR_FILENO, STDOUT_FILENO) >= 0 ? stream : NULL;
}

void say(FILE *stream, const char *format, ...)
{
    char text[1 << 15];
    char printable[sizeof text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    text_printable(text_of(text, strlen(text)), printable, sizeof printable);
    fprintf(stream, "%s\n", printable);
}

void say_error(const struct error *error)
{
    fflush(stdout);
    say(stderr, "cranebench: %s", error->message);
}

void say_warnings(const char *const *warnings, size_t count)
{
    for (size_t index = 0; index < count; index++)
        say_warning("%s", warnings[index]);
}
