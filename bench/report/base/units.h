/* Figures as people read them: three significant digits and a unit. Nothing above zero is shown as zero. */
#pragma once

#include "bench/base/arena.h"
#include "bench/model/metrics.h"

const char *figure(struct arena *arena, double value, enum unit unit);

/* Without trailing zeros, for an axis: "1 ms". */
const char *round_figure(struct arena *arena, double value, enum unit unit);

/* "11.9–12.8 ns" */
const char *figure_range(struct arena *arena, double low, double high, enum unit unit);

/* The ratio or its inverse, whichever is 1 or more. */
double factor_of(double ratio);
/* Such a factor: "1.04×", "2.3×", "41×". */
const char *factor_figure(struct arena *arena, double factor);
/* The same, but a small one as a percentage: "17%". */
const char *gap_figure(struct arena *arena, double factor);
bool is_small_gap(double factor);
/* The interval that goes with that figure, rounded outwards: "2.2–2.4", "14–20%". */
const char *gap_interval(struct arena *arena, double factor, double low, double high);

/* "1 race", "1,200 races" */
const char *counted(struct arena *arena, size_t count, const char *one, const char *many);
/* ", and in 3 more cases", after the first of `count`; or nothing. */
const char *more_cases(struct arena *arena, size_t count);
