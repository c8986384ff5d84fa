/* The jackknife: leave each round out in turn, and see how far the logarithm of the ratio moves. That gives
 * its standard error, even where rounds differ in length. Student's t turns it into an interval.
 */
#include "bench/analyse/estimate.h"

#include <math.h>
#include <stdlib.h>

/* A normal variable strays further than this once in 100. */
static const double STANDARD_ERRORS = 2.576;

struct total {
    double cost;
    double calls;
};

static struct total total_of_round(struct sample sample, size_t round)
{
    const double calls = sample.calls ? sample.calls[round] : 1;
    return (struct total){calls * (sample.values ? sample.values[round] : 1), calls};
}

static struct total total_of(struct sample sample, size_t rounds)
{
    struct total total = {0};
    for (size_t round = 0; round < rounds; round++) {
        total.cost += total_of_round(sample, round).cost;
        total.calls += total_of_round(sample, round).calls;
    }
    return total;
}

static double mean_without(struct total all, struct total left_out, double least)
{
    return fmax(least, (all.cost - left_out.cost) / fmax(1, all.calls - left_out.calls));
}

/* Long rounds outweigh short ones, so unequal rounds tell as much as fewer equal ones (Kish). */
static double effective_rounds(struct sample sample, size_t rounds)
{
    double squares = 0;
    for (size_t round = 0; round < rounds; round++)
        squares += pow(total_of_round(sample, round).calls, 2);
    return fmax(LEAST_ROUNDS, pow(total_of(sample, rounds).calls, 2) / squares);
}

/* Wallace's approximation. It errs on the wide side: by an eighth at two degrees of freedom, and under 1% at
 * seven. */
static double student_t(double freedom)
{
    const double normal = STANDARD_ERRORS * (8 * freedom + 3) / (8 * freedom + 1);
    return sqrt(freedom * expm1(normal * normal / freedom));
}

struct estimate estimate_ratio(struct sample first, struct sample second, size_t rounds, double least)
{
    const struct total above = total_of(first, rounds);
    const struct total below = total_of(second, rounds);
    const struct total nothing = {0};
    const double ratio = mean_without(above, nothing, least) / mean_without(below, nothing, least);
    if (rounds < LEAST_ROUNDS)
        return (struct estimate){ratio, ratio, ratio};
    double squares = 0;
    for (size_t round = 0; round < rounds; round++) {
        const double without = mean_without(above, total_of_round(first, round), least) /
                               mean_without(below, total_of_round(second, round), least);
        squares += pow(log(without / ratio), 2);
    }
    const double error = sqrt(squares * (double)(rounds - 1) / (double)rounds);
    const double freedom = fmin(effective_rounds(first, rounds), effective_rounds(second, rounds)) - 1;
    /* No wider than a chart can draw. */
    const double reach = fmin(1e3, exp(student_t(freedom) * error));
    return (struct estimate){ratio, ratio / reach, ratio * reach, true};
}

static int ascending(const void *first, const void *second)
{
    const double left = *(const double *)first;
    const double right = *(const double *)second;
    return (left > right) - (left < right);
}

double median(double *values, size_t count)
{
    qsort(values, count, sizeof *values, ascending);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}
