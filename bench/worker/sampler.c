/* Both timers are open to an ordinary user. The quick one follows the wall clock, so its signal would end a
 * sleep early. The safe one follows the processor's time and signals only a thread that is running, but it
 * ticks no faster than the kernel does.
 */
#include "bench/worker/sampler.h"

#include "bench/base/clock.h"

#include <dlfcn.h>
#include <errno.h>
#include <link.h>
#include <math.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <ucontext.h>

#if defined(__x86_64__)
#define PROGRAM_COUNTER(context) ((context)->uc_mcontext.gregs[REG_RIP])
#elif defined(__aarch64__)
#define PROGRAM_COUNTER(context) ((context)->uc_mcontext.pc)
#else
#define PROGRAM_COUNTER(context) 0
#endif

enum { QUICK_PERIOD_NS = 100000, MOST_TICKS = 1 << 20 };

static struct tick {
    uintptr_t address;
    double periods;
} ticks[MOST_TICKS];

static struct sampler {
    enum sampling sampling;
    timer_t timer;
    long period_ns;
    double periods_set;   /* until the quick timer's next tick */
    atomic_bool ticking;  /* the quick timer is to be set again after each tick */
    atomic_bool counting; /* the code under test is running */
    atomic_bool has_ticked;
    atomic_size_t tick_count;
    _Atomic double used_at_tick; /* processor seconds */
    double wall;                 /* these three are seconds, in all sections so far */
    double used;
    double waited;
} sampler;

static double used_seconds(struct rusage *usage)
{
    getrusage(RUSAGE_SELF, usage);
    return processor_seconds(usage);
}

/* From 0 to 1. */
static double random_share(void)
{
    static unsigned short state[3];
    state[0] ^= (unsigned short)(uint64_t)(clock_seconds() * 1e9);
    return erand48(state);
}

/* Even periods would fall into step with code that repeats itself, and see the same few places. */
static double uneven_period(void)
{
    return 0.7 + 0.6 * random_share();
}

/* One tick at a time, so that the code makes progress however much a signal costs. 0 stops the timer. */
static void tick_after(double periods)
{
    const struct itimerspec once = {.it_value.tv_nsec = (long)ceil(periods * (double)sampler.period_ns)};
    sampler.periods_set = sampler.sampling == SAMPLING_QUICK ? periods : 1;
    if (sampler.sampling == SAMPLING_QUICK)
        timer_settime(sampler.timer, 0, &once, NULL);
}

static void on_tick(int signal __attribute__((unused)), siginfo_t *info __attribute__((unused)),
                    void *context)
{
    const int saved = errno;
    const size_t index = sampler.counting ? sampler.tick_count++ : MOST_TICKS;
    if (index < MOST_TICKS) {
        /* A signal waits for a long system call to return, and then stands for all of that time. */
        const double used = used_seconds(&(struct rusage){0});
        const double periods =
            (used - atomic_exchange(&sampler.used_at_tick, used)) * 1e9 / (double)sampler.period_ns;
        ticks[index] = (struct tick){(uintptr_t)PROGRAM_COUNTER((ucontext_t *)context),
                                     1 + fmax(0, round(periods - sampler.periods_set))};
    }
    sampler.has_ticked = true;
    if (sampler.ticking)
        tick_after(uneven_period());
    errno = saved;
}

/* It fires at every tick of the kernel. It takes a tick or two to begin, so it is never stopped. */
static bool start_safe_timer(void)
{
    enum { MOST_PERIODS = 4 };
    static const struct itimerval at_every_tick = {{0, 1}, {0, 1}};
    static bool has_begun;
    struct rusage usage;
    if (!has_begun && setitimer(ITIMER_PROF, &at_every_tick, NULL) != 0)
        return false;
    const double end = used_seconds(&usage) + MOST_PERIODS * 1e-9 * (double)sampler.period_ns;
    while (!has_begun && !sampler.has_ticked && used_seconds(&usage) < end)
        continue;
    has_begun = true;
    return true;
}

bool sampler_open(enum sampling sampling, struct error *error)
{
    struct timespec kernel_tick;
    struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGPROF};
    const struct sigaction action = {.sa_sigaction = on_tick,
                                     .sa_flags = SA_SIGINFO | SA_RESTART | SA_ONSTACK};
    clock_getres(CLOCK_MONOTONIC_COARSE, &kernel_tick);
    sampler = (struct sampler){sampling, .period_ns = sampling == SAMPLING_QUICK ? QUICK_PERIOD_NS
                                                                                 : kernel_tick.tv_nsec};
    sigaction(SIGPROF, &action, NULL);
    const bool started = sampling == SAMPLING_QUICK
                             ? timer_create(CLOCK_MONOTONIC, &event, &sampler.timer) == 0
                             : sampling == SAMPLING_SIMULATED || start_safe_timer();
    return started || refuse_system(error, "cannot start a timer for sampling");
}

__attribute__((noinline)) void sampled_work(void (*run)(void *context), void *context)
{
    sampler.counting = true;
    run(context);
    sampler.counting = false;
}

void sampled_section(void (*run)(void *context), void *context)
{
    struct rusage before;
    struct rusage after;
    const double start = clock_seconds();
    const double used_before = used_seconds(&before);
    sampler.used_at_tick = used_before;
    sampler.ticking = sampler.sampling == SAMPLING_QUICK;
    /* The first tick comes at a random moment, so a section that is shorter than a period has its fair
     * chance. */
    tick_after((1 - random_share()) * uneven_period());
    sampled_work(run, context);
    sampler.ticking = false;
    tick_after(0);
    const double used = used_seconds(&after) - used_before;
    const double wall = clock_seconds() - start;
    sampler.wall += wall;
    sampler.used += used;
    sampler.waited += after.ru_nvcsw != before.ru_nvcsw ? fmax(0, wall - used) : 0;
}

bool sampler_had_its_signal(struct error *error)
{
    struct sigaction action;
    sigset_t blocked;
    sigaction(SIGPROF, NULL, &action);
    sigprocmask(SIG_BLOCK, NULL, &blocked);
    return sampler.sampling == SAMPLING_SIMULATED ||
           (action.sa_sigaction == on_tick && !sigismember(&blocked, SIGPROF)) ||
           refuse(error, "it handles, ignores or blocks SIGPROF, which sampling needs");
}

static bool add_sighting(struct bundle *out, uintptr_t address, double ns, struct error *error)
{
    struct sighting sighting = {.ns = ns, .waiting = address == 0};
    struct link_map *object = NULL;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the kernel gives addresses as numbers
    if (dladdr1((void *)address, &(Dl_info){0}, (void **)&object, RTLD_DL_LINKMAP)) {
        sighting.address = address - object->l_addr;
        snprintf(sighting.file, sizeof sighting.file, "%s",
                 *object->l_name ? object->l_name : program_invocation_name);
    }
    return bundle_add(out, &sighting, offsetof(struct sighting, file) + strlen(sighting.file) + 1, error);
}

bool sampler_close(struct bundle *out, struct error *error)
{
    if (sampler.sampling == SAMPLING_QUICK)
        timer_delete(sampler.timer);
    /* Threads that ran side by side share the time that passed. */
    const double period_ns = (double)sampler.period_ns * fmin(1, sampler.wall / sampler.used);
    bool added = sampler.waited == 0 || add_sighting(out, 0, sampler.waited * 1e9, error);
    for (size_t index = 0; added && index < sampler.tick_count && index < MOST_TICKS; index++)
        added = add_sighting(out, ticks[index].address, ticks[index].periods * period_ns, error);
    return added;
}
