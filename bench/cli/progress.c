#include "bench/cli/progress.h"

#include "bench/cli/cli.h"

#include <math.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { BAR_COLUMNS = 20, FIGURES_COLUMNS = 50, USUAL_COLUMNS = 80, LOG_SECONDS = 10 };

/* While a race runs, a thread redraws the bar. It takes no lock, since the harness forks. */
static struct {
    pthread_t thread;
    sem_t stop;
    double spent; /* seconds, before this race */
    double left;  /* for this race and those after it */
    double later; /* for those after it */
    const char *name;
} bar;

static const char *race_name(struct arena *arena, const struct race *race)
{
    struct string name = string_new(arena);
    put(&name, race->problem);
    put_item(&name, " ", race->variant);
    if (race->size > 0 || race->from_file)
        put_item(&name, " ", race->workload);
    put_item(&name, " ", race->size > 0 ? format(arena, "%zu", race->size) : "");
    return name.text;
}

/* A race that outlasts its estimate is taken to need as long again as it is late. */
static void draw(double in_race)
{
    const double own = bar.left - bar.later;
    const long spent = lround(floor(bar.spent + in_race));
    const double left = bar.later + (in_race < own ? own - in_race : in_race - own);
    const int filled = (int)(BAR_COLUMNS * (bar.spent + in_race) / (bar.spent + in_race + left + 0.01));
    const long shown = lround(ceil(left));
    char line[512];
    const int length = snprintf(line, sizeof line, "\r[%.*s%*s] %ld:%02ld, about %ld:%02ld left  %s\x1B[K",
                                filled, "####################", BAR_COLUMNS - filled, "", spent / 60,
                                spent % 60, shown / 60, shown % 60, bar.name);
    (void)!write(STDERR_FILENO, line, (size_t)length);
}

static void *keep_drawing(void *unused)
{
    struct timespec next;
    clock_gettime(CLOCK_MONOTONIC, &next);
    for (int seconds = 1;; seconds++) {
        next.tv_sec++;
        if (sem_clockwait(&bar.stop, CLOCK_MONOTONIC, &next) == 0)
            return unused;
        draw(seconds);
    }
}

/* False if there is no room for it, or no thread. */
static bool start_bar(struct arena *arena, const struct pace *pace, const char *name)
{
    struct pace after = *pace;
    struct winsize window = {0};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
    /* A line that wraps could not be taken away again. */
    const size_t columns = smaller(or_else(window.ws_col, USUAL_COLUMNS), 2 * (size_t)USUAL_COLUMNS);
    if (columns < FIGURES_COLUMNS)
        return false;
    bar.name = columns > FIGURES_COLUMNS + 8 ? one_line(arena, name, columns - FIGURES_COLUMNS - 3) : "";
    bar.spent = pace->seconds;
    bar.left = pace_seconds_left(pace);
    after.done++;
    bar.later = fmin(bar.left, pace_seconds_left(&after));
    draw(0);

    /* Signals must reach the thread that waits for them. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    sem_init(&bar.stop, false, 0);
    const bool started = pthread_create(&bar.thread, NULL, keep_drawing, NULL) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}

bool race_with_progress(struct racing *racing, const struct pace *pace, struct error *error)
{
    static double last_logged;
    struct arena *const arena = racing->environment->arena;
    const char *const name = race_name(arena, &racing->planned->race);
    const bool on_terminal = isatty(STDERR_FILENO) && !same_text(or_empty(getenv("TERM")), "dumb");
    const bool has_bar = on_terminal && start_bar(arena, pace, name);
    if (!on_terminal && pace->seconds >= last_logged + LOG_SECONDS) {
        last_logged = pace->seconds;
        say(stderr, "[%zu/%zu] about %.0f s left: %s", pace->done + 1, pace->plan->count,
            ceil(pace_seconds_left(pace)), name);
    }
    const bool raced = race_run(racing, error);
    if (has_bar) {
        sem_post(&bar.stop);
        pthread_join(bar.thread, NULL);
        sem_destroy(&bar.stop);
    }
    if (on_terminal)
        fputs("\r\x1B[K", stderr);
    return raced;
}
