#include "bench/plan/trend.h"

#include <math.h>

void trend_add(struct trend *trend, size_t size, double seconds)
{
    *trend =
        (struct trend){.sizes = {trend->sizes[1], (double)size}, .seconds = {trend->seconds[1], seconds}};
}

double trend_predict(const struct trend *trend, size_t size)
{
    if (trend->gave_up)
        return INFINITY;
    if (trend->sizes[1] == 0)
        return 0;
    double exponent = 1;
    if (trend->sizes[0] > 0)
        exponent = log(trend->seconds[1] / trend->seconds[0]) / log(trend->sizes[1] / trend->sizes[0]);
    return trend->seconds[1] * pow((double)size / trend->sizes[1], fmax(1, fmin(3, exponent)));
}

enum prospect trend_prospect(const struct trend *trend, size_t size, double allowed_seconds)
{
    if (trend_predict(trend, size) <= allowed_seconds)
        return PROSPECT_FITS;
    struct trend linear = *trend;
    linear.sizes[0] = 0;
    return trend_predict(&linear, size) <= allowed_seconds ? PROSPECT_DOUBTFUL : PROSPECT_HOPELESS;
}
