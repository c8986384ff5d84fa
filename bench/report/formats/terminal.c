/* Plain text in aligned columns. */
#include "bench/report/base/markup.h"
#include "bench/report/formats/formats.h"

enum { LINE_COLUMNS = 100 };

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

static void put_table(struct string *out, const struct table *table)
{
    size_t *const widths = NEW(out->arena, size_t, table->column_count);
    for (size_t row = 0; row <= table->row_count; row++)
        for (size_t column = 0; column < table->column_count; column++) {
            const size_t width = text_columns(table_text(out->arena, table, row, column));
            if (width > widths[column])
                widths[column] = width;
        }
    for (size_t row = 0; row <= table->row_count; row++) {
        for (size_t column = 0; column < table->column_count; column++) {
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
    for (size_t i = 0; i < document->block_count; i++) {
        const struct block *const block = &document->blocks[i];
        if (i > 0 && stands_apart(block->kind, block[-1].kind))
            put(&out, "\n");
        if (block->kind == BLOCK_TABLE)
            put_table(&out, block->table);
        else if (block->kind == BLOCK_CHAPTER || block->kind == BLOCK_NOTE)
            put_wrapped(&out, "", "", block->text);
        else if (block->kind == BLOCK_WARNING || block->kind == BLOCK_CAPTION)
            /* These hold paths and commands, which must stay whole to be copied. */
            put_format(&out, "%s%s\n", block->kind == BLOCK_WARNING ? "! " : "  ",
                       unmarked(out.arena, block->text));
        else
            put_wrapped(&out, "  ", "    ", block->text);
    }
    return out;
}
