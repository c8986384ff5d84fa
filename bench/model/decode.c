#include "bench/model/decode.h"

#include "bench/base/text.h"

#include <errno.h>
#include <stdlib.h>

static bool refuse_field(const struct field *field, const char *expected, struct error *error)
{
    return refuse(error, "'%s' should hold %s", field->key, expected);
}

static bool is_made_of(const char *text, const char *alphabet)
{
    return text && *text && text[strspn(text, alphabet)] == '\0';
}

/* A text that is not UTF-8 is stored as {"hex": "..."}. */
static bool decode_text(struct arena *arena, const struct field *field, const json_t *value,
                        const char **text, struct error *error)
{
    const char *const plain = json_string_value(value);
    const char *const digits = json_string_value(json_object_get(value, "hex"));
    if (plain) {
        *text = COPY(arena, plain, strlen(plain), 1);
        return true;
    }
    if (!is_made_of(digits, "0123456789abcdef") || strlen(digits) % 2 != 0)
        return refuse_field(field, "text", error);
    const size_t length = strlen(digits) / 2;
    char *const bytes = NEW(arena, char, length + 1);
    for (size_t at = 0; at < length; at++)
        bytes[at] = (char)strtol((char[]){digits[2 * at], digits[2 * at + 1], '\0'}, NULL, 16);
    *text = bytes;
    return strlen(bytes) == length || refuse_field(field, "text without NUL", error);
}

static bool decode_wide(const json_t *value, uint64_t *number)
{
    const char *const digits = json_string_value(value);
    if (!is_made_of(digits, "0123456789"))
        return false;
    errno = 0;
    *number = strtoull(digits, NULL, 10);
    return errno == 0;
}

static bool is_figure(const json_t *value)
{
    return json_is_number(value) && json_number_value(value) >= 0 && json_number_value(value) <= MOST_FIGURE;
}

static bool decode_status(const json_t *value, enum status *status)
{
    const char *const name = or_empty(json_string_value(value));
    for (*status = STATUS_OK; !same_text(name, status_name(*status)); ++*status)
        if (*status == STATUS_SKIPPED)
            return false;
    return true;
}

static bool decode_observations(struct arena *arena, const struct field *field, const json_t *value,
                                struct observations *observations, struct error *error)
{
    const bool is_list = json_is_array(value);
    for (size_t at = 0; at < (is_list ? json_array_size(value) : 1); at++) {
        const json_t *const number = is_list ? json_array_get(value, at) : value;
        if (!is_figure(number))
            return refuse_field(field, "numbers from 0 to 1e18", error);
        observe(arena, observations, json_number_value(number));
    }
    return true;
}

// NOLINTBEGIN(misc-no-recursion): the depth is the schema's
static bool decode_member(struct arena *arena, const struct field *field, const json_t *object, char *record,
                          struct error *error)
{
    if (field->type == FIELD_METRICS) {
        for (enum metric metric = 0; metric < METRICS; metric++) {
            const struct field figure = metric_field(field, metric);
            if (!decode_member(arena, &figure, object, record, error))
                return false;
        }
        return true;
    }
    const json_t *const value = json_object_get(object, field->key);
    if (value)
        return decode(arena, field, value, record, error);
    field_clear(field, record);
    return !field->required || refuse(error, "'%s' is missing", field->key);
}

static bool decode_record(struct arena *arena, const struct field *schema, const json_t *object, char *record,
                          struct error *error)
{
    if (!json_is_object(object))
        return refuse_field(schema, "an object", error);
    for (const struct field *field = schema->fields; field->key; field++)
        if (!decode_member(arena, field, object, record, error))
            return false;
    return true;
}

static bool decode_list(struct arena *arena, const struct field *field, const json_t *array, char *record,
                        struct error *error)
{
    if (!json_is_array(array))
        return refuse_field(field, "a list", error);
    const size_t count = json_array_size(array);
    char *const items = arena_take(arena, count, field->item_size);
    memcpy(record + field->offset, (const void *)&items, sizeof items);
    *(size_t *)(record + field->count_offset) = count;
    for (size_t at = 0; at < count; at++)
        if (!decode(arena, field->item, json_array_get(array, at), items + at * field->item_size, error))
            return false;
    return true;
}

bool decode(struct arena *arena, const struct field *schema, const json_t *value, void *record,
            struct error *error)
{
    void *const member = (char *)record + schema->offset;
    switch (schema->type) {
    case FIELD_TEXT:
        return decode_text(arena, schema, value, (const char **)member, error);
    case FIELD_FLAG:
        *(bool *)member = json_is_true(value);
        return json_is_boolean(value) || refuse_field(schema, "true or false", error);
    case FIELD_COUNT:
        *(size_t *)member = (size_t)json_integer_value(value);
        return (json_is_integer(value) && is_figure(value)) ||
               refuse_field(schema, "a whole number from 0 to 1e18", error);
    case FIELD_WIDE:
        return decode_wide(value, member) || refuse_field(schema, "a 64-bit number in quotes", error);
    case FIELD_NUMBER:
        *(double *)member = json_number_value(value);
        return json_is_number(value) || refuse_field(schema, "a number", error);
    case FIELD_FIGURE:
        *(double *)member = json_number_value(value);
        return is_figure(value) || refuse_field(schema, "a number from 0 to 1e18", error);
    case FIELD_STATUS:
        return decode_status(value, member) || refuse_field(schema, "a status", error);
    case FIELD_OBSERVATIONS:
        return decode_observations(arena, schema, value, member, error);
    case FIELD_RECORD:
        return decode_record(arena, schema, value, member, error);
    case FIELD_LIST:
        return decode_list(arena, schema, value, record, error);
    case FIELD_METRICS:
        break;
    }
    return false;
}
// NOLINTEND(misc-no-recursion)
