#include "bench/model/encode.h"

#include "bench/model/schema.h"

#include <inttypes.h>
#include <jansson.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* No clock is steadier than a part in a million, and further digits would double the file. */
enum { MEASURED_DIGITS = 6, FIGURE_DIGITS = 12 };

static json_t *encode_value(const struct field *field, const char *record);

/* JSON strings are UTF-8, and file names need not be. */
static json_t *encode_text(const char *text)
{
    json_t *value = json_string(text);
    if (value)
        return value;
    const size_t length = strlen(text);
    char *const digits = calloc(2 * length + 1, 1);
    if (!digits)
        return NULL;
    for (size_t at = 0; at < length; at++)
        snprintf(digits + 2 * at, sizeof "ff", "%02x", (unsigned char)text[at]);
    value = json_pack("{ss}", "hex", digits);
    free(digits);
    return value;
}

/* A whole number, such as a count of bytes, keeps every digit. */
static json_t *encode_number(double number)
{
    return fabs(number) <= 0x1p53 && number == floor(number) ? json_integer((json_int_t)number)
                                                             : json_real(number);
}

static json_t *encode_figure(double figure)
{
    return encode_number(figure > MOST_FIGURE ? MOST_FIGURE : figure);
}

static double rounded(double value)
{
    const double scale = pow(10, MEASURED_DIGITS - 1 - floor(log10(value)));
    return value == floor(value) ? value : round(value * scale) / scale;
}

/* Takes over the item. Frees the array, and returns NULL, if either is NULL. */
static json_t *with_item(json_t *array, json_t *item)
{
    if (json_array_append_new(array, item) == 0)
        return array;
    json_decref(array);
    return NULL;
}

static json_t *encode_observations(const struct field *field, const struct observations *observations)
{
    if (field->is_single && observations->count == 1)
        return encode_figure(observations->values[0]);
    json_t *array = json_array();
    for (size_t at = 0; at < observations->count; at++) {
        const double value = observations->values[at];
        array = with_item(array, encode_figure(observations->count == 1 ? value : rounded(value)));
    }
    return array;
}

// NOLINTBEGIN(misc-no-recursion): the depth is the schema's
static json_t *encode_list(const struct field *field, const char *record)
{
    json_t *array = json_array();
    for (size_t at = 0; at < field_count(field, record); at++)
        array =
            with_item(array, encode_value(field->item, field_items(field, record) + at * field->item_size));
    return array;
}

static bool is_left_out(const struct field *field, const char *record)
{
    const void *const member = record + field->offset;
    if (field->required)
        return false;
    switch (field->type) {
    case FIELD_TEXT:
        return *field_text(field, record) == '\0';
    case FIELD_FLAG:
        return !*(const bool *)member;
    case FIELD_COUNT:
        return *(const size_t *)member == 0;
    case FIELD_FIGURE:
        return *(const double *)member < 0;
    case FIELD_OBSERVATIONS:
        return ((const struct observations *)member)->count == 0;
    case FIELD_LIST:
        return field_count(field, record) == 0;
    case FIELD_RECORD:
        for (const struct field *inner = field->fields; inner->key; inner++)
            if (!is_left_out(inner, member))
                return false;
        return true;
    default:
        return false;
    }
}

static bool add_field(json_t *object, const struct field *field, const void *record)
{
    if (field->type != FIELD_METRICS)
        return is_left_out(field, record) ||
               json_object_set_new(object, field->key, encode_value(field, record)) == 0;
    for (enum metric metric = 0; metric < METRICS; metric++) {
        const struct field figure = metric_field(field, metric);
        if (!add_field(object, &figure, record))
            return false;
    }
    return true;
}

/* Returns the object, or frees it and returns NULL. */
static json_t *add_fields(json_t *object, const struct field *fields, const void *record)
{
    for (const struct field *field = fields; field->key; field++) {
        if (!add_field(object, field, record)) {
            json_decref(object);
            return NULL;
        }
    }
    return object;
}

static json_t *encode_value(const struct field *field, const char *record)
{
    const void *const member = record + field->offset;
    switch (field->type) {
    case FIELD_TEXT:
        return encode_text(field_text(field, record));
    case FIELD_FLAG:
        return json_boolean(*(const bool *)member);
    case FIELD_COUNT:
        return json_integer((json_int_t)(*(const size_t *)member));
    case FIELD_WIDE:
        return json_sprintf("%" PRIu64, *(const uint64_t *)member);
    case FIELD_FIGURE:
        return encode_figure(*(const double *)member);
    case FIELD_NUMBER:
        return encode_number(*(const double *)member);
    case FIELD_STATUS:
        return json_string(status_name(*(const enum status *)member));
    case FIELD_RECORD:
        return add_fields(json_object(), field->fields, member);
    case FIELD_OBSERVATIONS:
        return encode_observations(field, member);
    case FIELD_LIST:
        return encode_list(field, record);
    case FIELD_METRICS:
        break;
    }
    return NULL;
}
// NOLINTEND(misc-no-recursion)

/* Takes over `value`, which may be NULL. */
static bool add_line(json_t *value, struct buffer *text)
{
    char *const line = json_dumps(value, JSON_COMPACT | JSON_REAL_PRECISION(FIGURE_DIGITS));
    const bool added = line && buffer_append(text, line, strlen(line)) && buffer_append(text, "\n", 1);
    free(line);
    json_decref(value);
    return added;
}

bool encode_header(const struct run_header *header, struct buffer *text)
{
    json_t *const start = json_pack("{sssi}", "format", FORMAT_NAME, "version", FORMAT_VERSION);
    return add_line(add_fields(start, header_schema.fields, header), text);
}

bool encode_race(const struct race *race, struct buffer *text)
{
    return add_line(add_fields(json_object(), race_schema.fields, race), text);
}
