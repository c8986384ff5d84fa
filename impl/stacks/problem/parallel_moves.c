/* Reading usual moves on several threads. Each takes a share of the text and counts its lines, which tells
 * the next where its moves go; then each reads its share, and the shares' debts are settled in order. */
#include "impl/stacks/problem/usual_moves.h"

#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SHARES = 8, SMALLEST_SHARE = 1 << 20, CACHE_LINE = 64 };

struct share {
    _Alignas(CACHE_LINE) struct usual_run run;
    const char *start;
    const char *stop; /* where the next share starts */
    struct move *first;
    size_t lines;
};

static void *count_share(void *argument)
{
    struct share *const share = argument;
    share->lines = stacks_count_lines(share->start, share->stop);
    return NULL;
}

static void *read_share(void *argument)
{
    stacks_read_usual_moves(&((struct share *)argument)->run);
    return NULL;
}

/* A new thread tends to queue behind its creator for longer than a share takes, so each is sent to the other
 * cores. A share that gets no thread is done on this one. */
static void for_each_share(void *(*work)(void *share), struct share *shares, size_t count, cpu_set_t cores)
{
    pthread_t threads[MOST_SHARES];
    bool started[MOST_SHARES] = {false};
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) == 0) {
        CPU_CLR((size_t)sched_getcpu(), &cores);
        pthread_attr_setaffinity_np(&attributes, sizeof cores, &cores);
        for (size_t index = 1; index < count; index++)
            started[index] = pthread_create(&threads[index], &attributes, work, &shares[index]) == 0;
        pthread_attr_destroy(&attributes);
    }
    for (size_t index = 0; index < count; index++) {
        if (started[index])
            pthread_join(threads[index], NULL);
        else
            work(&shares[index]);
    }
}

static size_t share_count(size_t bytes, cpu_set_t *cores)
{
    if (bytes / SMALLEST_SHARE < 2 || sched_getaffinity(0, sizeof *cores, cores) != 0)
        return 1;
    const size_t most = CPU_COUNT(cores) < MOST_SHARES ? (size_t)CPU_COUNT(cores) : MOST_SHARES;
    return bytes / SMALLEST_SHARE < most ? bytes / SMALLEST_SHARE : most;
}

/* Adds the share's moves to the whole, if it has come that far and its stacks held what the share borrowed.
 */
static bool settle(struct usual_run *whole, const struct share *share)
{
    if (whole->at != share->start || whole->next != share->first)
        return false;
    for (size_t stack = 0; stack < whole->stack_count; stack++)
        if (share->run.debts[stack] > whole->heights[stack])
            return false;
    for (size_t stack = 0; stack < whole->stack_count; stack++)
        whole->heights[stack] += share->run.heights[stack] - share->run.debts[stack];
    whole->at = share->run.at;
    whole->next = share->run.next;
    return true;
}

void stacks_read_usual_moves_in_parallel(struct usual_run *run, size_t crate_count)
{
    const size_t bytes = (size_t)(run->stop - run->at);
    cpu_set_t cores;
    const size_t count = share_count(bytes, &cores);
    /* Each thread's heights and debts are kept off the others' cache lines. */
    const size_t stride = 2 * run->stack_count + CACHE_LINE;
    uint32_t *const accounts = count > 1 ? calloc(count * stride, sizeof *accounts) : NULL;
    if (!accounts)
        return;

    struct share shares[MOST_SHARES];
    for (size_t index = 0; index < count; index++) {
        const char *const middle = run->at + bytes / count * (index + 1);
        const char *const feed =
            index + 1 < count ? memchr(middle, '\n', (size_t)(run->stop - middle)) : NULL;
        shares[index].start = index > 0 ? shares[index - 1].stop : run->at;
        shares[index].stop = feed ? feed + 1 : run->stop;
    }
    for_each_share(count_share, shares, count, cores);

    struct move *first = run->next;
    size_t usable = 0;
    for (bool usual = true; usual && usable < count; usable++) {
        struct share *const share = &shares[usable];
        uint32_t *const heights = accounts + usable * stride;
        share->first = first;
        share->run = (struct usual_run){.at = share->start,
                                        .stop = share->stop,
                                        .next = first,
                                        .stack_count = run->stack_count,
                                        .heights = heights,
                                        .debts = heights + run->stack_count,
                                        .credit = (uint32_t)crate_count};
        /* With more lines than this, some are not usual, and the later shares' moves might have no room. */
        usual = share->lines <= (size_t)(share->stop - share->start) / SHORTEST_USUAL_LINE;
        first += usual ? share->lines : 0;
    }
    for_each_share(read_share, shares, usable, cores);
    for (size_t index = 0; index < usable && settle(run, &shares[index]);)
        index++;
    free(accounts);
}
