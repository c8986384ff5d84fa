/* Plain text in aligned columns. A cell's small print is left out. */
#include "bench/report/base/wrap.h"
#include "bench/report/formats/formats.h"

/* Between columns; and the least to which a column is narrowed. */
enum { GUTTER = 2, LEAST_WIDTH = 10 };

struct terminal {
    struct string out;
    size_t width;
};

static void put_wrapped(struct terminal *terminal, const char *first, const char *text)
{
    struct arena *const arena = terminal->out.arena;
    text = format(arena, "%s%s", first, unmarked(arena, text));
    const size_t indent = text_columns(text) > terminal->width ? strlen(first) : 0;
    const struct names lines = wrapped(arena, text + indent, (double)(terminal->width - indent), NULL);
    for (size_t i = 0; i < lines.count; i++)
        put_format(&terminal->out, "%*.*s%s\n", (int)indent, i ? 0 : (int)indent, first, lines.items[i]);
}

/* Row 0 holds the titles. */
static const char *table_text(struct arena *arena, const struct table *table, size_t row, size_t column)
{
    return unmarked(arena, or_empty(row ? table->rows[row - 1][column].text : table->columns[column].title));
}

/* The first column, and those from `first` up to `end`. A text that is too wide goes on in further lines. */
static void put_row(struct string *out, const struct table *table, const size_t *widths, size_t row,
                    size_t first, size_t end)
{
    for (size_t line = 0, lines = 1; line < lines; line++) {
        for (size_t column = 0; column < end; column = column ? column + 1 : first) {
            const struct names cell =
                wrapped(out->arena, table_text(out->arena, table, row, column), (double)widths[column], NULL);
            const char *const text = line < cell.count ? cell.items[line] : "";
            const int padding = (int)widths[column] - (int)text_columns(text);
            const bool right = table->columns[column].numeric;
            put_format(out, "%*s%s%*s", right ? padding : 0, "", text, GUTTER + (right ? 0 : padding), "");
            lines = cell.count > lines ? cell.count : lines;
        }
        while (out->length && out->text[out->length - 1] == ' ')
            out->length--;
        put(out, "\n");
    }
}

/* The widest of the columns that are wider than their `least`; the count of columns if there is none. */
static size_t widest_column(const size_t *widths, const size_t *least, size_t count)
{
    size_t widest = count;
    for (size_t i = 0; i < count; i++)
        if (widths[i] > LEAST_WIDTH && widths[i] > least[i] &&
            (widest == count || widths[i] > widths[widest]))
            widest = i;
    return widest;
}

static size_t longest_word(struct arena *arena, const char *text)
{
    size_t longest = 0;
    for (size_t length = 0; *text; text += length + (text[length] == ' ')) {
        length = strcspn(text, " ");
        const size_t width = text_columns(format(arena, "%.*s", (int)length, text));
        longest = width > longest ? width : longest;
    }
    return longest;
}

/* Titles are wrapped until all columns fit; then cells, between their words; and at last words are cut. A
 * heat map needs only two columns to fit, and goes on below. */
static size_t *column_widths(const struct terminal *terminal, const struct table *table)
{
    struct arena *const arena = terminal->out.arena;
    const size_t count = table->column_count;
    const size_t most = terminal->width / (table->kind == TABLE_HEAT ? 2 : 1) - 1;
    size_t *const widths = NEW(arena, size_t, count);
    size_t *const cells = NEW(arena, size_t, count);
    size_t *const words = NEW(arena, size_t, count);
    size_t used = GUTTER * (count - 1);
    for (size_t column = 0; column < count; column++) {
        for (size_t row = table->row_count + 1; row-- > 0;) {
            const char *const text = table_text(arena, table, row, column);
            const size_t width = smaller(most, text_columns(text));
            const size_t word = longest_word(arena, text);
            words[column] = word > words[column] ? word : words[column];
            cells[column] = widths[column];
            widths[column] = width > widths[column] ? width : widths[column];
        }
        used += widths[column];
    }
    for (const size_t *none = NEW(arena, size_t, count); table->kind != TABLE_HEAT && used > terminal->width;
         used--) {
        size_t column = widest_column(widths, cells, count);
        column = column < count ? column : widest_column(widths, words, count);
        column = column < count ? column : widest_column(widths, none, count);
        if (column == count)
            break;
        widths[column]--;
    }
    return widths;
}

static void put_table(struct terminal *terminal, const struct table *table)
{
    const size_t *const widths = column_widths(terminal, table);
    for (size_t first = 1, end = 1; first < table->column_count; first = end) {
        for (size_t used = widths[0]; end < table->column_count; end++) {
            used += GUTTER + widths[end];
            if (used > terminal->width && end > first)
                break;
        }
        put(&terminal->out, first > 1 ? "\n" : "");
        for (size_t row = 0; row <= table->row_count; row++)
            put_row(&terminal->out, table, widths, row, first, end);
    }
}

/* Whether a blank line parts a block from the one before it. */
static bool stands_apart(enum block_kind kind, enum block_kind before)
{
    if (kind == BLOCK_TABLE)
        return before != BLOCK_CAPTION;
    return kind == BLOCK_CHAPTER || kind == BLOCK_CAPTION || before == BLOCK_TABLE;
}

struct string render_terminal(const struct document *document, size_t width)
{
    struct terminal terminal = {string_new(document->arena), width};
    enum block_kind last = BLOCK_END;
    for (const struct block *block = document->items; block < document->items + document->count; block++) {
        if (block->kind >= BLOCK_ROW || block->kind == BLOCK_CHART)
            continue;
        if (terminal.out.length && stands_apart(block->kind, last))
            put(&terminal.out, "\n");
        last = block->kind;
        if (block->kind == BLOCK_TABLE)
            put_table(&terminal, block->table);
        else if (block->kind == BLOCK_VERBATIM)
            put_format(&terminal.out, "%s\n", block->text);
        else
            put_wrapped(&terminal, block->kind == BLOCK_WARNING ? "! " : "", block->text);
    }
    return terminal.out;
}
