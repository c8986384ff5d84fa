#include "bench/cli/progress.h"

#include "bench/cli/cli.h"

#include <math.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

static bool on_terminal(void)
{
    return isatty(STDERR_FILENO) && !same_text(or_empty(getenv("TERM")), "dumb");
}

static void add_race_name(struct line *line, enum race_kind kind, const char *problem, const char *variant,
                          const char *workload, size_t size)
{
    static const char *const kinds[] = {[RACE_IN_PROCESS] = "",
                                        [RACE_ALLOCATORS] = ", allocators",
                                        [RACE_PROCESSES] = ", processes",
                                        [RACE_NOISE] = ", noise"};
    line_add(line, "%s%s%s %s %zu%s", problem, *variant ? " " : "", variant, workload, size, kinds[kind]);
}

void progress_start_race(const struct pace *pace, const struct planned_race *planned,
                         const struct choices *choices)
{
    enum { BAR = 20, USUAL_COLUMNS = 80 };
    if (!on_terminal())
        return;
    const struct problem *const problem = planned->lineup->problem->problem;
    const int filled = (int)(pace->done * BAR / pace->races);
    const long left = lround(ceil(pace_seconds_left(pace)));
    struct line line = {0};
    line_add(&line, "[%.*s%*s] %zu/%zu, about %ld:%02ld left: ", filled, "####################", BAR - filled,
             "", pace->done + 1, pace->races, left / 60, left % 60);
    add_race_name(&line, planned->kind, problem->name, variant_name(problem, planned->variant),
                  planned_workload_name(planned, choices), planned->size);
    /* A line that wraps could not be taken away again. */
    struct winsize window = {0};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
    char shown[256];
    text_printable(text_of(line.text, line.length), shown,
                   smaller(window.ws_col > BAR ? window.ws_col : USUAL_COLUMNS, sizeof shown));
    fprintf(stderr, "\r%s\x1B[K", shown);
}

void progress_clear(void)
{
    if (on_terminal())
        fputs("\r\x1B[K", stderr);
}

void progress_end_race(const struct pace *pace, const struct race *race)
{
    struct line name = {0};
    add_race_name(&name, race->kind, race->problem, race->variant, race->workload, race->size);
    size_t timed = 0;
    for (size_t index = 0; index < race->entry_count; index++)
        timed += race->entries[index].samples > 0;
    progress_clear();
    if (!on_terminal())
        say(stderr, "[%zu/%zu] %s: %zu of %zu timed in %.1f s", pace->done, pace->races, name.text, timed,
            race->entry_count, race->seconds);
    for (size_t index = 0; index < race->entry_count; index++) {
        const struct entry *const entry = &race->entries[index];
        if (entry->status != STATUS_OK && entry->status != STATUS_SKIPPED)
            say(stderr, "  %s on %s: %s: %s", entry->implementation, name.text, status_name(entry->status),
                entry->reason);
    }
}
