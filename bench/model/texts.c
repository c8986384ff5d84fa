#include "bench/model/texts.h"

#include "bench/model/schema.h"

#include <string.h>

// NOLINTNEXTLINE(misc-no-recursion): the depth is the schema's
static void map_field(struct arena *arena, const struct field *field, char *record, text_mapping *map)
{
    void *const member = record + field->offset;
    if (field->type == FIELD_TEXT) {
        *(const char **)member = map(arena, field_text(field, record), field->has_lines);
    } else if (field->type == FIELD_RECORD) {
        for (const struct field *inner = field->fields; inner->key; inner++)
            map_field(arena, inner, member, map);
    } else if (field->type == FIELD_LIST) {
        const size_t count = field_count(field, record);
        char *const items = arena_copy(arena, field_items(field, record), count, 0, field->item_size);
        memcpy(member, (const void *)&items, sizeof items);
        for (size_t at = 0; at < count; at++)
            map_field(arena, field->item, items + at * field->item_size, map);
    }
}

struct run run_map_texts(struct arena *arena, const struct run *run, text_mapping *map)
{
    struct run copy = *run;
    copy.races = COPY(arena, run->races, run->race_count, 0);
    map_field(arena, &header_schema, (char *)&copy.header, map);
    for (size_t at = 0; at < copy.race_count; at++)
        map_field(arena, &race_schema, (char *)&copy.races[at], map);
    return copy;
}
