/* Every shape of slowdown, for every way in. -DSHAPE names one, and -DCALL_NS the time of a call without it.
 * Each adds a quarter to that, or more. -DSTEPS_PER_NS is this machine's speed, and -DPADDING moves the code.
 */
#pragma once

#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum shape { SAME, EVERYWHERE, THIRD, CHILD, THREAD, ASLEEP, BLOCK, HUNDREDTH, PAUSE };

#ifndef SHAPE
#define SHAPE SAME
#endif
#ifndef CALL_NS
#define CALL_NS 30000
#endif
#ifndef STEPS_PER_NS
#define STEPS_PER_NS 1
#endif
#ifndef PADDING
#define PADDING 0
#endif

static const double EXTRA_NS = CALL_NS / 4.0;

__attribute__((noinline, patchable_function_entry(PADDING, PADDING))) static void work(double nanoseconds)
{
    uint64_t state = 1;
    for (uint64_t steps = (uint64_t)(nanoseconds * STEPS_PER_NS); steps > 0; steps--) {
        state = state * 6364136223846793005U + 1;
        __asm__ volatile("" : "+r"(state));
    }
}

static void *work_extra(void *unused)
{
    work(EXTRA_NS);
    return unused;
}

static void work_in_child(void)
{
    const pid_t child = fork();
    if (child == 0) {
        work(EXTRA_NS);
        _exit(0);
    }
    waitpid(child, NULL, 0);
}

static void work_in_thread(void)
{
    pthread_t thread;
    if (pthread_create(&thread, NULL, work_extra, NULL) == 0)
        pthread_join(thread, NULL);
}

/* Too large for any allocator to keep. A new page costs at least half a microsecond. */
static void use_large_block(void)
{
    enum { BLOCK_BYTES = 64 << 20, PAGE_BYTES = 4096, PAGE_NS = 500 };
    volatile char *const block = (char *)malloc(BLOCK_BYTES);
    for (size_t page = 0; block && page < (size_t)(EXTRA_NS / (double)PAGE_NS); page++)
        block[page * PAGE_BYTES % BLOCK_BYTES] = 1;
    free((void *)block);
}

/* `key` is any number that differs at random from input to input. */
static void slow_down(uint64_t key)
{
    enum { PAUSE_CALLS = 1000 };
    static uint64_t calls;
    const volatile enum shape shape = SHAPE;
    if (shape == EVERYWHERE)
        work(EXTRA_NS);
    else if (shape == THIRD && key % 3 == 0)
        work(3 * EXTRA_NS);
    else if (shape == CHILD)
        work_in_child();
    else if (shape == THREAD)
        work_in_thread();
    else if (shape == ASLEEP)
        usleep((useconds_t)(EXTRA_NS / 1000));
    else if (shape == BLOCK)
        use_large_block();
    else if (shape == HUNDREDTH && key % 100 == 0)
        work(100 * EXTRA_NS);
    else if (shape == PAUSE && ++calls % PAUSE_CALLS == 0)
        work((double)PAUSE_CALLS * EXTRA_NS);
}

/* A whole call, which answers with its key. */
static inline uint64_t shaped_call(uint64_t key)
{
    work(CALL_NS);
    slow_down(key);
    return key;
}
