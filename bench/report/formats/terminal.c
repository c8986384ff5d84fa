/* Plain text in aligned columns. */
#include "bench/report/base/markup.h"
#include "bench/report/formats/formats.h"

enum { LINE_COLUMNS = 110 };

static void put_wrapped(struct string *out, const char *first, const char *rest, const char *text)
{
    const struct lines lines =
        wrapped(out->arena, unmarked(out->arena, text), (double)(LINE_COLUMNS - text_columns(rest)), NULL);
    for (size_t i = 0; i < lines.count; i++)
        put_format(out, "%s%s\n", i ? rest : first, lines.lines[i]);
}

/* Row 0 holds the titles. */
static const char *table_text(struct arena *arena, const struct table *table, size_t row, size_t column)
{
    return unmarked(arena,
                    row ? cell_line(arena, &table->rows[row - 1][column]) : table->columns[column].title);
}

static size_t column_width(struct arena *arena, const struct table *table, size_t column)
{
    size_t widest = 0;
    for (size_t row = 0; row <= table->row_count; row++) {
        const size_t width = text_columns(table_text(arena, table, row, column));
        widest = width > widest ? width : widest;
    }
    return widest;
}

/* In a grid, columns that do not fit go into another table below, with the names again. */
static void put_table(struct string *out, const struct table *table)
{
    size_t *const widths = NEW(out->arena, size_t, table->column_count);
    for (size_t column = 0; column < table->column_count; column++)
        widths[column] = column_width(out->arena, table, column);
    for (size_t first = 1, end = 1; first < table->column_count; first = end) {
        for (size_t used = 2 + widths[0]; end < table->column_count; end++) {
            used += 2 + widths[end];
            if (table->kind == TABLE_HEAT && used > LINE_COLUMNS && end > first)
                break;
        }
        put(out, first > 1 ? "\n" : "");
        for (size_t row = 0; row <= table->row_count; row++) {
            for (size_t column = 0; column < end; column = column ? column + 1 : first) {
                const char *const text = table_text(out->arena, table, row, column);
                const int padding = (int)(widths[column] - text_columns(text));
                const bool right = table->columns[column].numeric;
                put_format(out, "  %*s%s%*s", right ? padding : 0, "", text, right ? 0 : padding, "");
            }
            while (out->length && out->text[out->length - 1] == ' ')
                out->length--;
            put(out, "\n");
        }
    }
}

/* Whether a blank line parts a block from the one before it. */
static bool stands_apart(enum block_kind kind, enum block_kind before)
{
    if (kind == BLOCK_TABLE)
        return before != BLOCK_CAPTION;
    return kind == BLOCK_CHAPTER || kind == BLOCK_CAPTION || before == BLOCK_TABLE ||
           (kind == BLOCK_NOTE && before != BLOCK_NOTE);
}

struct string render_terminal(const struct document *document)
{
    struct string out = string_new(document->arena);
    enum block_kind last = BLOCK_END;
    for (size_t i = 0; i < document->block_count; i++) {
        const struct block *const block = &document->blocks[i];
        if (block->kind == BLOCK_GROUP || block->kind == BLOCK_END)
            continue;
        if (out.length && stands_apart(block->kind, last))
            put(&out, "\n");
        last = block->kind;
        if (block->kind == BLOCK_TABLE)
            put_table(&out, block->table);
        else if (block->kind == BLOCK_CHAPTER || block->kind == BLOCK_NOTE)
            put_wrapped(&out, "", block->kind == BLOCK_NOTE ? "" : "    ", block->text);
        else if (block->kind == BLOCK_WARNING || block->kind == BLOCK_CAPTION)
            /* These hold paths and commands, which must stay whole to be copied. */
            put_format(&out, "%s%s\n", block->kind == BLOCK_WARNING ? "! " : "  ",
                       unmarked(out.arena, block->text));
        else
            put_wrapped(&out, "  ", "    ", block->text);
    }
    return out;
}
