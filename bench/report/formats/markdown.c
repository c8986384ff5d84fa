/* report.md, in GitHub's dialect. */
#include "bench/report/base/output.h"
#include "bench/report/formats/formats.h"

#include <ctype.h>

static void put_escaped(struct string *out, const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        const char next = text[i + 1];
        if (strchr("&<>", text[i])) {
            put_xml(out, &text[i], 1);
            continue;
        }
        /* After a colon or an at sign, a word would become an emoji, a link or a mention. */
        const bool active = strchr("\\`*_[]|~$#", text[i]) ||
                            (strchr(":@", text[i]) && (isalpha((unsigned char)next) || next == '/'));
        put(out, active ? "\\" : "");
        put_bytes(out, &text[i], 1);
    }
}

/* Whether back-ticks show the text as it is, in a table as well as outside one. */
static bool suits_code(const struct span *span)
{
    return span->length && *span->text != ' ' && strcspn(span->text, "`|<") >= span->length;
}

static void put_marked(struct string *out, const char *text)
{
    for (struct span span; next_span(&text, &span);) {
        if ((span.kind == SPAN_NAME || span.kind == SPAN_CODE) && suits_code(&span)) {
            put_format(out, "`%.*s`", (int)span.length, span.text);
            continue;
        }
        if (span.kind == SPAN_FAULT) {
            put_format(out, "**[%.*s]**", (int)span.length, span.text);
            continue;
        }
        /* Stars around punctuation alone are not emphasis. */
        const char *const stars = span.kind == SPAN_STRONG && isalnum((unsigned char)*span.text) ? "**" : "";
        put(out, stars);
        put_escaped(out, span.text, span.length);
        put(out, stars);
    }
}

/* Text that begins a line must not begin a list. */
static void put_line(struct string *out, const char *opening, const char *text)
{
    put(out, opening);
    text += strspn(text, " ");
    const size_t digits = strspn(text, "0123456789");
    if (text[digits] && strchr(digits ? ".)" : "+-=", text[digits])) {
        put_format(out, "%.*s\\", (int)digits, text);
        text += digits;
    }
    put_marked(out, text);
    put(out, "\n");
}

static void put_cell(struct string *out, const struct table *table, const char *text)
{
    const char *const padding = table->kind == TABLE_HEAT && *text ? "" : " ";
    put(out, padding);
    put_marked(out, text);
    put_format(out, "%s|", padding);
}

static void put_table(struct string *out, const struct table *table)
{
    put(out, "|");
    for (size_t i = 0; i < table->column_count; i++)
        put_cell(out, table, table->columns[i].title);
    put(out, "\n|");
    for (size_t i = 0; i < table->column_count; i++)
        put(out, table->columns[i].numeric ? "--:|" : "---|");
    for (size_t row = 0; row < table->row_count; row++) {
        put(out, "\n|");
        for (size_t i = 0; i < table->column_count; i++)
            put_cell(out, table, cell_line(out->arena, &table->rows[row][i]));
    }
    put(out, "\n");
}

static void put_chart(struct string *out, const struct chart *chart)
{
    put(out, "![");
    put_marked(out, format(out->arena, "%s: %s", chart->title, chart->subtitle));
    put_format(out, "](" CHARTS_FOLDER "/%s.svg)\n", chart->name);
}

/* The fence is longer than any run of back-ticks inside it. */
static void put_verbatim(struct string *out, const char *language, const char *text)
{
    struct string fence = string_new(out->arena);
    put(&fence, "```");
    while (strstr(text, fence.text))
        put(&fence, "`");
    put_format(out, "%s%s\n%s\n%s\n", fence.text, language, text, fence.text);
}

static void put_block(struct string *out, const struct block *block)
{
    static const char openings[BLOCK_END + 1][16] = {
        [BLOCK_TITLE] = "# ",      [BLOCK_CHAPTER] = "## ", [BLOCK_SECTION] = "### ",
        [BLOCK_CAPTION] = "#### ", [BLOCK_ITEM] = "- ",     [BLOCK_WARNING] = "> **Warning:** ",
    };
    if (block->kind == BLOCK_TABLE) {
        put_table(out, block->table);
    } else if (block->kind == BLOCK_CHART) {
        put_chart(out, block->chart);
    } else if (block->kind == BLOCK_VERBATIM) {
        put_verbatim(out, block->aside, block->text);
    } else if (block->kind == BLOCK_FOLD) {
        put(out, "<details><summary>");
        put_xml(out, unmarked(out->arena, block->text), strlen(unmarked(out->arena, block->text)));
        put(out, "</summary>\n");
    } else if (block->kind == BLOCK_END) {
        put(out, "</details>\n");
    } else {
        put_line(out, openings[block->kind], block->text);
    }
}

struct string render_markdown(const struct document *document)
{
    struct string out = string_new(document->arena);
    enum block_kind last = BLOCK_END;
    size_t hidden = 0; /* how deep within a part that is left out */
    for (const struct block *block = document->items; block < document->items + document->count; block++) {
        const enum block_kind kind = block->kind == BLOCK_END ? block->ends : block->kind;
        if (hidden || block->page_only) {
            hidden = block->kind == BLOCK_END ? hidden - 1 : hidden + (kind >= BLOCK_ROW);
            continue;
        }
        if (kind == BLOCK_KEY || (kind >= BLOCK_ROW && kind != BLOCK_FOLD))
            continue;
        put(&out, out.length && (kind != BLOCK_ITEM || last != BLOCK_ITEM) ? "\n" : "");
        put_block(&out, block);
        last = kind;
    }
    return out;
}
