/* The stored fields of each struct in results.h. Writing and reading both follow these tables. */
#pragma once

#include "bench/model/results.h"

#define FORMAT_NAME "cranebench-results"
enum { FORMAT_VERSION = 3 };

/* Within this, every ratio, sum and logarithm of stored figures is finite. A greater one is stored as this.
 */
#define MOST_FIGURE 1e18

enum field_type {
    FIELD_TEXT,         /* const char * */
    FIELD_FLAG,         /* bool */
    FIELD_COUNT,        /* size_t */
    FIELD_WIDE,         /* uint64_t, as a string: most JSON readers round numbers past 2^53 */
    FIELD_FIGURE,       /* double, or NOT_MEASURED */
    FIELD_NUMBER,       /* double, of either sign */
    FIELD_OBSERVATIONS, /* struct observations: a list, or one number */
    FIELD_METRICS,      /* struct observations[METRICS], each under the key of its row of the metric table */
    FIELD_STATUS,       /* enum status */
    FIELD_RECORD,       /* a struct of `fields` */
    FIELD_LIST,         /* a pointer to `item`s, with a count */
};

/* A field that is not required is left out when it is empty, false, a count of 0 or NOT_MEASURED,
 * and so is a record in which all are. */
struct field {
    const char *key;
    enum field_type type;
    size_t offset;
    bool required;
    bool is_single;             /* observations of which there is usually one, which is then not in a list */
    bool has_lines;             /* a text whose line ends mean something */
    const struct field *fields; /* ends with a NULL key */
    size_t count_offset;
    const struct field *item;
    size_t item_size;
};

extern const struct field header_schema;
extern const struct field race_schema;
extern const struct field entry_schema;

/* One of the metrics that a FIELD_METRICS stands for. */
struct field metric_field(const struct field *metrics, enum metric metric);

/* Gives a member of the zeroed `record` the value that it has when it is left out. */
void field_clear(const struct field *field, void *record);

/* The text of a FIELD_TEXT, which is empty for NULL; the length and the items of a FIELD_LIST. */
const char *field_text(const struct field *field, const void *record);
size_t field_count(const struct field *field, const void *record);
const char *field_items(const struct field *field, const void *record);
