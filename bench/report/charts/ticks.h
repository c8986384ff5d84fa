/* The range of a log axis, and round values along it. */
#pragma once

#include "bench/report/charts/chart.h"

enum { MOST_TICKS = 12 };

struct ticks {
    double from;
    double to;
    double zero; /* where zero is drawn, if the axis has it; else `from` */
    size_t count;
    double values[MOST_TICKS];
};

/* At most `room` ticks, which span the data. `room` is from 4 to MOST_TICKS, and the axis has data. */
struct ticks ticks_for(struct axis axis, size_t room);
