#include "bench/process/attempt.h"

#include <signal.h>
#include <stdarg.h>
#include <unistd.h>

enum { REASON_BYTES = 640, KEPT_BYTES = 8192 };

struct attempt empty_attempt(void)
{
    struct attempt attempt = {.reason = "", .output = "", .errors = ""};
    for (size_t metric = 0; metric < METRICS; metric++)
        attempt.metrics[metric] = NOT_MEASURED;
    return attempt;
}

void attempt_fail(struct arena *arena, struct attempt *attempt, enum status status, const char *format, ...)
{
    char reason[REASON_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    attempt->status = status;
    attempt->reason = one_line(arena, reason, REASON_BYTES);
}

static const char *read_at(struct arena *arena, int file, off_t offset)
{
    char *const text = NEW(arena, char, KEPT_BYTES + 1);
    return pread(file, text, KEPT_BYTES, offset) > 0 ? text : "";
}

const char *kept_errors(struct arena *arena, const struct keeper *keeper)
{
    const off_t excess = lseek(keeper->errors, 0, SEEK_END) - KEPT_BYTES;
    const char *const start = read_at(arena, keeper->errors, 0);
    return excess > 0 && !strstr(start, "Sanitizer") ? read_at(arena, keeper->errors, excess) : start;
}

const char *last_lines(struct arena *arena, const char *errors)
{
    enum { LINES = 3, LINE_BYTES = 120 };
    struct names lines = {0};
    struct string last = string_new(arena);
    char *rest = (char *)format(arena, "%s", errors);
    for (const char *line; (line = strsep(&rest, "\r\n"));)
        if (line[strspn(line, " \t")])
            names_add(arena, &lines, line);
    for (size_t index = lines.count - smaller(lines.count, LINES); index < lines.count; index++)
        put_item(&last, " / ", one_line(arena, lines.items[index], LINE_BYTES));
    return last.text;
}

/* A sanitizer's summary; or else the last line that is not indented, which a stack's frames are. */
static struct text most_telling_line(const char *errors)
{
    struct text telling = text_of("", 0);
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

static double mebibytes(uint64_t bytes)
{
    return (double)bytes / (1 << 20);
}

void attempt_fail_by_ending(struct arena *arena, struct attempt *attempt, const struct keeper *keeper)
{
    const struct launch *const launch = &keeper->child->launch;
    const struct ending *const ending = &keeper->child->ending;
    const struct pulse *const pulse = &keeper->mailbox->pulse;
    const char *const hook = format(arena, "%.*s", (int)sizeof pulse->hook, pulse->hook);
    const char *const where = *hook && !same_text(hook, "solve") ? format(arena, "in `%s`: ", hook) : "";
    attempt->errors = kept_errors(arena, keeper);
    const struct text line = most_telling_line(attempt->errors);
    const char *const said =
        text_ended(&line) ? ""
                          : format(arena, ": %.*s", (int)smaller((size_t)(line.end - line.at), 250), line.at);
    const bool faulted = ending->kind == ENDED_BY_SIGNAL && ending->code == SIGSEGV;
    /* A worker tells of its own stack overflow. A program's must be inferred. */
    const bool filled_stack = launch->kind == LAUNCH_PROGRAM && ending->deep_stack &&
                              (ending->kind == ENDED_BY_MEMORY ||
                               (faulted && ending->resident_bytes > launch->stack_bytes / 10 * 9));
    if (pulse->crash == CRASH_BY_STACK || filled_stack)
        attempt_fail(arena, attempt, STATUS_CRASHED, "%sstack overflow: its stack passed %.0f MiB", where,
                     mebibytes(launch->stack_bytes));
    else if (pulse->crash == CRASH_BY_WRITING_INPUT)
        attempt_fail(arena, attempt, STATUS_CRASHED, "%sit wrote to its input, which is read-only", where);
    else if (ending->kind == ENDED_BY_SIGNAL)
        attempt_fail(arena, attempt, STATUS_CRASHED, "%ssignal %d (%s)%s", where, ending->code,
                     strsignal(ending->code), said);
    else if (ending->kind == ENDED_BY_EXIT)
        attempt_fail(arena, attempt, STATUS_CRASHED, "%sexited with status %d%s", where, ending->code, said);
    else if (ending->kind == ENDED_BY_TIME)
        attempt_fail(arena, attempt, STATUS_TIMEOUT, "%sno answer within %g s%s", where,
                     launch->limits.seconds, ending->deep_stack ? ", on its way to a stack overflow" : "");
    else if (ending->kind == ENDED_BY_MEMORY)
        attempt_fail(arena, attempt, STATUS_OUT_OF_MEMORY, "%sits resident size passed %.0f MiB", where,
                     mebibytes(launch->limits.resident_bytes));
    else if (ending->kind == ENDED_BY_OUTPUT)
        attempt_fail(arena, attempt, STATUS_WRONG, "its output was cut off at %.0f MiB",
                     mebibytes(launch->limits.output_bytes));
    else
        attempt_fail(arena, attempt, STATUS_CRASHED, "cannot start %s: %s", *launch->arguments,
                     strerror(ending->code));
}
