#include "bench/worker/scrutiny.h"

#include <dlfcn.h>
#include <time.h>

/* Leaks are looked for in code that was built with AddressSanitizer, which keeps this count. */
size_t allocated_bytes(const struct work *work)
{
    static size_t (*allocated)(void);
    if (work->job->scrutiny < SCRUTINY_LEAKS)
        return 0;
    if (!allocated)
        allocated = (__typeof__(allocated))dlsym(RTLD_DEFAULT, "__sanitizer_get_current_allocated_bytes");
    return allocated ? allocated() : 0;
}

/* A table that is built once, or a pool that grows to fit, stops growing when the same input comes again. */
static bool is_free_of_leaks(const struct work *work, const struct task *task, size_t bytes_before)
{
    enum { REPEATS = 8 };
    static struct buffer answer;
    size_t growth = 0;
    for (size_t repeat = 0; repeat <= REPEATS; repeat++) {
        const size_t bytes = allocated_bytes(work);
        if (bytes <= bytes_before)
            return true;
        growth = bytes - bytes_before;
        bytes_before = bytes;
        pulse_enter("solve");
        implementation_solve(work->implementation, task->instance, task->variant, &answer);
    }
    return refuse(work->error, "it leaks memory: %zu bytes each time that it is given this input", growth);
}

static bool passes_examination(const struct work *work, const struct task *task, const struct buffer *answer)
{
    static const clock_t budget = CLOCKS_PER_SEC / 2000;
    struct examination examination = {work->implementation, task, answer, work->job->tolerance};
    const clock_t start = clock();
    bool passes = true;
    pulse->examining = true;
    /* Reading the processor's clock costs more than a quick step. */
    for (; passes && examination.step < MOST_EXAMINATIONS; examination.step++) {
        if (examination.step > 0 && examination.step % LEAST_EXAMINATIONS == 0 && clock() - start > budget)
            break;
        pulse_enter("solve");
        passes = work->implementation->examine(&examination, work->error);
    }
    pulse->examining = false;
    return passes;
}

enum job_result scrutinise(struct work *work, const struct task *task, const struct buffer *answer,
                           size_t bytes_before)
{
    if (work->job->scrutiny == SCRUTINY_NONE ||
        (is_free_of_leaks(work, task, bytes_before) &&
         (!work->implementation->examine || passes_examination(work, task, answer))))
        return JOB_DONE;
    return refusal(work);
}
