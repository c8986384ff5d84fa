#include "bench/report/content/document.h"

struct block *add_block(struct document *document, enum block_kind kind, const char *text)
{
    struct block *const block = &APPEND(document->arena, *document);
    *block = (struct block){kind, text};
    return block;
}

void add_end(struct document *document, enum block_kind ends)
{
    add_block(document, BLOCK_END, "")->ends = ends;
}

static void drop_empty_columns(struct table *table)
{
    size_t kept = 0;
    for (size_t column = 0; column < table->column_count; column++) {
        bool used = column == 0;
        for (size_t row = 0; row < table->row_count; row++) {
            used |= table->rows[row][column].text != NULL;
            table->rows[row][kept] = table->rows[row][column];
        }
        table->columns[kept] = table->columns[column];
        kept += used;
    }
    table->column_count = kept;
}

struct block *add_table(struct document *document, const char *caption, struct table *table)
{
    const size_t group = document->count;
    add_block(document, BLOCK_GROUP, "");
    if (*caption && table->row_count)
        add_block(document, BLOCK_CAPTION, caption);
    if (table->row_count) {
        drop_empty_columns(table);
        add_block(document, BLOCK_TABLE, "")->table = table;
    }
    add_end(document, BLOCK_GROUP);
    return &document->items[group];
}

void add_exhibit(struct document *document, const char *caption, const char *text, const char *language)
{
    if (!*text)
        return;
    add_block(document, BLOCK_GROUP, "");
    add_block(document, BLOCK_CAPTION, caption);
    add_block(document, BLOCK_VERBATIM, text)->aside = language;
    add_end(document, BLOCK_GROUP);
}

void add_chart(struct document *document, struct chart *chart)
{
    if (!chart)
        return;
    APPEND(document->arena, document->charts) = chart;
    add_block(document, BLOCK_CHART, "")->chart = chart;
}

struct table *new_table(struct arena *arena, enum table_kind kind, const char *titles)
{
    struct table *const table = NEW(arena, struct table, 1);
    *table = (struct table){arena, kind};
    char *rest = (char *)format(arena, "%s", titles);
    for (const char *title; (title = strsep(&rest, "|"));)
        add_column(table, title + (*title == '>'), *title == '>');
    return table;
}

struct column *add_column(struct table *table, const char *title, bool numeric)
{
    struct column *const column = PUSH(table->arena, table->columns, table->column_count);
    *column = (struct column){title, numeric};
    return column;
}

struct cell *add_row(struct table *table)
{
    struct cell *const row = NEW(table->arena, struct cell, table->column_count);
    *PUSH(table->arena, table->rows, table->row_count) = row;
    return row;
}

const char *cell_line(struct arena *arena, const struct cell *cell)
{
    if (!cell->text)
        return "";
    const char *const aside = cell->aside ? cell->aside + strspn(cell->aside, " ") : "";
    return *aside ? format(arena, "%s (%s)", cell->text, aside) : cell->text;
}
