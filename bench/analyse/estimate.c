/* The jackknife: leave each round out in turn, and see how far a difference, or the logarithm of a ratio,
 * moves. That gives its standard error, even where rounds differ in length. Student's t turns it into an
 * interval.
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
static double student_t(double standard_errors, double freedom)
{
    const double normal = standard_errors * (8 * freedom + 3) / (8 * freedom + 1);
    return sqrt(freedom * expm1(normal * normal / freedom));
}

static double difference(double first, double second)
{
    return first - second;
}

static double log_ratio(double first, double second)
{
    return log(first / second);
}

/* How far the contrast between the two means may be from its true value. */
static double jackknife(double (*contrast)(double, double), struct sample first, struct sample second,
                        size_t rounds, double least, double standard_errors)
{
    const struct total above = total_of(first, rounds);
    const struct total below = total_of(second, rounds);
    const double whole =
        contrast(fmax(least, sample_mean(first, rounds)), fmax(least, sample_mean(second, rounds)));
    double squares = 0;
    for (size_t round = 0; round < rounds; round++) {
        const double without = contrast(mean_without(above, total_of_round(first, round), least),
                                        mean_without(below, total_of_round(second, round), least));
        squares += pow(without - whole, 2);
    }
    const double error = sqrt(squares * (double)(rounds - 1) / (double)rounds);
    const double freedom = fmin(effective_rounds(first, rounds), effective_rounds(second, rounds)) - 1;
    return student_t(standard_errors, freedom) * error;
}

double sample_mean(struct sample sample, size_t rounds)
{
    return mean_without(total_of(sample, rounds), (struct total){0}, 0);
}

struct estimate estimate_ratio(struct sample first, struct sample second, size_t rounds, double least)
{
    const double ratio = fmax(least, sample_mean(first, rounds)) / fmax(least, sample_mean(second, rounds));
    if (rounds < LEAST_ROUNDS)
        return (struct estimate){ratio, ratio, ratio};
    /* No wider than a chart can draw. */
    const double reach = fmin(1e3, exp(jackknife(log_ratio, first, second, rounds, least, STANDARD_ERRORS)));
    return (struct estimate){ratio, ratio / reach, ratio * reach, true};
}

struct estimate estimate_difference(struct sample first, struct sample second, size_t rounds, size_t among)
{
    const double middle = sample_mean(first, rounds) - sample_mean(second, rounds);
    if (rounds < LEAST_ROUNDS)
        return (struct estimate){middle, middle, middle};
    /* The normal curve's tail falls faster than exp(-z² / 2), so each then misses `among` times as seldom. */
    const double standard_errors = sqrt(pow(STANDARD_ERRORS, 2) + 2 * log((double)among));
    const double reach = jackknife(difference, first, second, rounds, 0, standard_errors);
    return (struct estimate){middle, middle - reach, middle + reach, true};
}

static int ascending(const void *first, const void *second)
{
    const double left = *(const double *)first;
    const double right = *(const double *)second;
    return (left > right) - (left < right);
}

void sort_values(double *values, size_t count)
{
    qsort(values, count, sizeof *values, ascending);
}

double median(double *values, size_t count)
{
    sort_values(values, count);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}
