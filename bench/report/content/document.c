#include "bench/report/content/document.h"

#include <string.h>

/* What fits across a printed page. */
enum { MOST_HEAT_COLUMNS = 15, MOST_COLUMNS = 12 };

struct block *add_block(struct document *document, enum block_kind kind, const char *text)
{
    struct block *const block = PUSH(document->arena, document->blocks, document->block_count);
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

/* The first column, and those from `first` up to `end`. */
static struct table *table_part(struct arena *arena, const struct table *table, size_t first, size_t end)
{
    struct table *const part = table_new(arena, table->kind);
    for (size_t column = 0; column < end; column = column ? column + 1 : first)
        *table_column(arena, part, "", false) = table->columns[column];
    for (size_t i = 0; i < table->row_count; i++) {
        struct cell *const row = table_row(arena, part);
        row[0] = table->rows[i][0];
        memcpy(row + 1, table->rows[i] + first, (end - first) * sizeof *row);
    }
    return part;
}

void add_table(struct document *document, const char *caption, struct table *table)
{
    if (!table->row_count)
        return;
    if (table->kind != TABLE_FACTS)
        drop_empty_columns(table);
    const size_t most = table->kind == TABLE_HEAT ? MOST_HEAT_COLUMNS : MOST_COLUMNS;
    add_block(document, BLOCK_GROUP, "");
    if (*caption)
        add_block(document, BLOCK_CAPTION, caption);
    size_t first = 1;
    for (size_t end = 1; end <= table->column_count; end++) {
        const bool cut =
            end == table->column_count || end - first + 1 == most ||
            (table->column_count > most && table->columns[end].apart && !table->columns[end - 1].apart);
        if (cut) {
            const struct table *const part = table_part(document->arena, table, first, end);
            add_block(document, BLOCK_TABLE, "")->table = part;
            first = end;
        }
    }
    add_end(document, BLOCK_GROUP);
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
    *PUSH(document->arena, document->charts, document->chart_count) = chart;
    add_block(document, BLOCK_CHART, "")->chart = chart;
}

struct table *table_new(struct arena *arena, enum table_kind kind)
{
    struct table *const table = NEW(arena, struct table, 1);
    table->kind = kind;
    return table;
}

struct column *table_column(struct arena *arena, struct table *table, const char *title, bool numeric)
{
    struct column *const column = PUSH(arena, table->columns, table->column_count);
    *column = (struct column){title, numeric};
    return column;
}

struct cell *table_row(struct arena *arena, struct table *table)
{
    struct cell *const row = NEW(arena, struct cell, table->column_count);
    *PUSH(arena, table->rows, table->row_count) = row;
    return row;
}

const char *cell_line(struct arena *arena, const struct cell *cell)
{
    if (!cell->text)
        return "";
    return cell->aside && *cell->aside ? format(arena, "%s (%s)", cell->text, cell->aside) : cell->text;
}
