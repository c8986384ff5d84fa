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

static const char *race_name(struct arena *arena, const struct race *race)
{
    struct string name = string_new(arena);
    put(&name, race->problem);
    put_item(&name, " ", race->variant);
    put_item(&name, " ", race->workload);
    put_item(&name, " ", race->size > 0 ? format(arena, "%zu", race->size) : "");
    put_item(&name, ", ", race->control ? "against itself" : race_allocator(race) ? "" : "by allocator");
    return name.text;
}

void progress_start_race(struct arena *arena, const struct pace *pace, const struct race *race)
{
    enum { BAR = 20, USUAL_COLUMNS = 80 };
    if (!on_terminal())
        return;
    const int filled = (int)(pace->done * BAR / pace->plan->count);
    const long left = lround(ceil(pace_seconds_left(pace)));
    const char *const line = format(arena, "[%.*s%*s] %zu/%zu, about %ld:%02ld left: %s", filled,
                                    "####################", BAR - filled, "", pace->done + 1,
                                    pace->plan->count, left / 60, left % 60, race_name(arena, race));
    /* A line that wraps could not be taken away again. */
    struct winsize window = {0};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
    fprintf(stderr, "\r%s\x1B[K",
            one_line(arena, line, (window.ws_col > BAR ? window.ws_col : USUAL_COLUMNS) - 1U));
}

void progress_clear(void)
{
    if (on_terminal())
        fputs("\r\x1B[K", stderr);
}

void progress_end_race(struct arena *arena, const struct pace *pace, const struct race *race)
{
    const char *const name = race_name(arena, race);
    size_t timed = 0;
    for (size_t index = 0; index < race->entry_count; index++)
        timed += entry_has_time(&race->entries[index]);
    if (!on_terminal())
        say(stderr, "[%zu/%zu] %s: %zu of %zu timed in %.2f s", pace->done + 1, pace->plan->count, name,
            timed, race->entry_count, race->seconds);
    for (size_t index = 0; index < race->entry_count; index++) {
        const struct entry *const entry = &race->entries[index];
        if (!status_is_timed(entry->status) && entry->status != STATUS_SKIPPED)
            say(stderr, "  %s on %s: %s: %s", entry->implementation, name, status_name(entry->status),
                entry->reason);
    }
}
