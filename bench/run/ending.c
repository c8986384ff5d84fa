/* Puts into words how a session's last process ended. */
#include "bench/run/session.h"

#include <unistd.h>

static void read_at(int file, off_t offset, char *text, size_t capacity)
{
    const ssize_t count = pread(file, text, capacity - 1, offset);
    text[count > 0 ? count : 0] = '\0';
}

void session_read_errors(const struct session *session, char *text, size_t capacity)
{
    const int file = session->keeper.files[FILE_ERRORS];
    const off_t excess = lseek(file, 0, SEEK_END) - (off_t)capacity + 1;
    read_at(file, 0, text, capacity);
    if (excess > 0 && !strstr(text, "Sanitizer"))
        read_at(file, excess, text, capacity);
}

/* A sanitizer's summary; else the last line that says something and is not indented, as a stack's frames are.
 */
static struct text telling_line(const char *errors)
{
    struct text telling = text_of(NULL, 0);
    for (struct text rest = text_of(errors, strlen(errors)); !text_ended(&rest);) {
        struct text line = text_take_line(&rest);
        const size_t length = (size_t)(line.end - line.at);
        if (memmem(line.at, length, "runtime error:", strlen("runtime error:")) ||
            text_skip_word(&line, "summary: "))
            return line;
        const bool from_loader = memmem(line.at, length, "LD_PRELOAD", strlen("LD_PRELOAD"));
        if (length > 0 && !from_loader && text_skip_blank(&line) < 0)
            telling = line;
    }
    return telling;
}

void session_describe_ending(const struct session *session, const struct ending *ending, char *text,
                             size_t capacity)
{
    const struct launch *const launch = &session->keeper.desk->launch;
    char errors[8192];
    char said[256];
    session_read_errors(session, errors, sizeof errors);
    text_printable(telling_line(errors), said, sizeof said);
    const char *const colon = *said ? ": " : "";
    if (ending->kind == ENDED_BY_SIGNAL)
        snprintf(text, capacity, "signal %d (%s)%s%s", ending->code, strsignal(ending->code), colon, said);
    else if (ending->kind == ENDED_BY_EXIT)
        snprintf(text, capacity, "exited with status %d%s%s", ending->code, colon, said);
    else if (ending->kind == ENDED_BY_TIME)
        snprintf(text, capacity, "no answer within %g s", launch->seconds);
    else if (ending->kind == ENDED_BY_MEMORY)
        snprintf(text, capacity, "its resident size passed %.0f MiB",
                 (double)launch->resident_bytes / (1 << 20));
    else
        snprintf(text, capacity, "its output was cut off at %.0f MiB",
                 (double)launch->output_bytes / (1 << 20));
}
