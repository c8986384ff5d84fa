#include "bench/model/metrics.h"

#include <string.h>

const struct metric_row metric_rows[METRICS] = {
    [METRIC_TIME] = {"time_ns", "Time", UNIT_TIME, SUMMARY_MEAN},
    [METRIC_SCORE] = {"score", "Score", UNIT_NUMBER, SUMMARY_EXACT},
    [METRIC_CPU] = {"cpu_ns", "Processor time", UNIT_TIME, SUMMARY_MEAN},
    [METRIC_SLOWEST] = {"slowest_ns", "Slowest input", UNIT_TIME, SUMMARY_MOST},
    [METRIC_PREPARE] = {"prepare_ns", "Time to prepare", UNIT_TIME, SUMMARY_MEAN},
    [METRIC_LONGEST] = {"longest_ns", "Longest operation", UNIT_TIME, SUMMARY_EXACT},
    [METRIC_COMPARISONS] = {"comparisons", "Comparisons", UNIT_NUMBER, SUMMARY_EXACT},
    [METRIC_ITEM_BYTES] = {"item_bytes", "Heap per item", UNIT_BYTES, SUMMARY_EXACT},
    [METRIC_PEAK] = {"peak_bytes", "Peak heap", UNIT_BYTES, SUMMARY_EXACT},
    [METRIC_OFF_HEAP] = {"off_heap_bytes", "Stack and static", UNIT_BYTES, SUMMARY_EXACT},
    [METRIC_HELD] = {"held_bytes", "Held", UNIT_BYTES, SUMMARY_EXACT},
    [METRIC_ALLOCATIONS] = {"allocations", "Allocations", UNIT_NUMBER, SUMMARY_EXACT},
    [METRIC_PREPARED] = {"prepared_bytes", "Prepared heap", UNIT_BYTES, SUMMARY_EXACT},
    [METRIC_RESIDENT] = {"resident_bytes", "Peak resident", UNIT_BYTES, SUMMARY_MOST},
    [METRIC_PAGE_FAULTS] = {"page_faults", "Page faults", UNIT_NUMBER, SUMMARY_MEAN},
    [METRIC_OUTPUT] = {"output_bytes", "Output", UNIT_BYTES, SUMMARY_EXACT},
};

enum metric find_metric(const char *key)
{
    enum metric metric = 0;
    while (metric < METRICS && strcmp(metric_rows[metric].key, key) != 0)
        metric++;
    return metric;
}
