/* report.html: one file that asks for nothing else, and reads without its script. */
#include "bench/report/base/embedded.h"
#include "bench/report/base/markup.h"
#include "bench/report/base/palette.h"
#include "bench/report/charts/chart.h"
#include "bench/report/formats/formats.h"

#include <string.h>

/* A longer cell is given room, so that a phone does not show it a word to a line. */
enum { PROSE_BYTES = 30 };

static void put_marked(struct string *out, const char *text)
{
    for (struct span span; next_span(&text, &span);) {
        const char *const tag = span.kind == SPAN_NAME ? "span" : span.kind == SPAN_CODE ? "code" : "strong";
        if (span.kind == SPAN_NAME)
            put_format(out, "<span class=\"name c%zu m%zu\">", span.place % PALETTE_COLOURS,
                       span.place % PALETTE_MARKERS);
        else if (span.kind != SPAN_PLAIN)
            put_format(out, "<%s>", tag);
        put_xml(out, span.text, span.length);
        if (span.kind != SPAN_PLAIN)
            put_format(out, "</%s>", tag);
    }
}

static void put_element(struct string *out, const char *opening, const char *text, const char *closing)
{
    put(out, opening);
    put_marked(out, text);
    put(out, closing);
}

static void put_cell(struct string *out, const struct cell *cell, bool numeric)
{
    static const char tones[][6] = {[TONE_GOOD] = "good", [TONE_BAD] = "bad", [TONE_FAINT] = "faint"};
    struct string classes = string_new(out->arena);
    put_item(&classes, " ",
             numeric                                          ? "number"
             : cell->text && strlen(cell->text) > PROSE_BYTES ? "prose"
                                                              : "");
    put_item(&classes, " ", tones[cell->tone]);
    put(out, "<td");
    if (classes.length)
        put_format(out, " class=\"%s\"", classes.text);
    if (cell->keyed)
        put_format(out, " data-key=\"%.9g\"", cell->key);
    put_element(out, ">", cell->text ? cell->text : "", "");
    if (cell->aside && *cell->aside)
        put_element(out, " <small>", cell->aside, "</small>");
    put(out, "</td>");
}

/* A cell has the colour of its winner if it has just one. */
static void put_winners(struct string *out, const char *winners, size_t span_count, size_t size_count)
{
    size_t names = 0;
    size_t place = 0;
    const char *at = winners;
    for (struct span span; next_span(&at, &span);)
        if (span.kind == SPAN_NAME) {
            names++;
            place = span.place;
        }
    const char *const plain = unmarked(out->arena, winners);
    /* page.css hides names that have no room; a map of one column lets them wrap. */
    const size_t letters = size_count > 1 ? text_columns(plain) + 2 * names : 0;
    put_format(out, "<td colspan=\"%zu\" class=\"won", span_count);
    if (names == 1)
        put_format(out, " c%zu", place % PALETTE_COLOURS);
    put_element(out, "\" title=\"", plain, "\">");
    put_format(out, "<div><span style=\"--letters: %zu\">", letters);
    put_element(out, "", winners, "</span></div></td>");
}

/* Neighbours with the same winners become one cell. */
static void put_map_row(struct string *out, const struct cell *cells, size_t count)
{
    put_cell(out, &cells[0], false);
    for (size_t i = 1, end; i < count; i = end) {
        for (end = i + 1;
             end < count && cells[i].text && cells[end].text && strcmp(cells[i].text, cells[end].text) == 0;)
            end++;
        if (cells[i].text)
            put_winners(out, cells[i].text, end - i, count - 1);
        else
            put(out, "<td></td>");
    }
}

static void put_table(struct string *out, const struct table *table)
{
    static const char classes[][9] = {
        [TABLE_SORTABLE] = "sortable", [TABLE_FACTS] = "facts", [TABLE_MAP] = "map"};
    put_format(out, "<div class=\"scroll\"><table class=\"%s\"", classes[table->kind]);
    if (table->kind == TABLE_MAP)
        put_format(out, " style=\"--sizes: %zu\"", table->column_count - 1);
    put(out, ">");
    if (*table->columns[table->column_count - 1].title) {
        put(out, "<thead><tr>");
        for (size_t i = 0; i < table->column_count; i++)
            put_element(out, table->columns[i].numeric ? "<th class=\"number\">" : "<th>",
                        table->columns[i].title, "</th>");
        put(out, "</tr></thead>");
    }
    put(out, "<tbody>\n");
    for (size_t row = 0; row < table->row_count; row++) {
        put(out, "<tr>");
        if (table->kind == TABLE_MAP)
            put_map_row(out, table->rows[row], table->column_count);
        else
            for (size_t i = 0; i < table->column_count; i++)
                put_cell(out, &table->rows[row][i], table->columns[i].numeric);
        put(out, "</tr>\n");
    }
    put(out, "</tbody></table></div>\n");
}

/* The figure's first word is large, and the rest stands under it. */
static void put_callout(struct string *out, const struct block *block)
{
    const int first = (int)strcspn(block->aside, " ");
    put_element(out, "<p class=\"callout\"><b>", format(out->arena, "%.*s", first, block->aside), "");
    put_element(out, "<small>", block->aside + first, "</small></b> ");
    put_element(out, "<span>", block->text, "</span></p>\n");
}

static void put_contents(struct string *out, const struct document *document)
{
    put(out, "<nav>");
    for (size_t i = 0; i < document->block_count; i++)
        if (document->blocks[i].kind == BLOCK_CHAPTER)
            put_element(out, format(out->arena, "<a href=\"#part%zu\">", i), document->blocks[i].text,
                        "</a> ");
    put(out, "</nav>");
}

/* What stands before and after a block's text, and at the end of the blocks that it holds. */
static const struct {
    char opening[24];
    char closing[12];
    char end[12];
} tags[BLOCK_END + 1] = {
    [BLOCK_TITLE] = {"<header><h1>", "</h1>"},
    [BLOCK_CHAPTER] = {">", "</h2>"},
    [BLOCK_SECTION] = {"<h3>", "</h3>"},
    [BLOCK_CAPTION] = {"<h4>", "</h4>"},
    [BLOCK_ANSWER] = {"<p class=\"answer\">", "</p>"},
    [BLOCK_PARAGRAPH] = {"<p>", "</p>"},
    [BLOCK_NOTE] = {"<p class=\"note\">", "</p>"},
    [BLOCK_KEY] = {"<p class=\"key\">", "</p>"},
    [BLOCK_WARNING] = {"<p class=\"warning\">", "</p>"},
    [BLOCK_ITEM] = {"<li>", "</li>"},
    [BLOCK_COMMAND] = {"<pre>", "</pre>"},
    [BLOCK_ROW] = {"<div class=\"row\">", "", "</div>"},
    [BLOCK_CARD] = {"<section class=\"card\">", "", "</section>"},
    [BLOCK_FOLD] = {"<details><summary>", "</summary>", "</details>"},
};

static void put_block(struct string *out, const struct document *document, size_t index)
{
    const struct block *const block = &document->blocks[index];
    if (block->kind == BLOCK_CHAPTER)
        put_format(out, "<h2 id=\"part%zu\"", index);
    if (block->kind == BLOCK_TABLE)
        put_table(out, block->table);
    else if (block->kind == BLOCK_CALLOUT)
        put_callout(out, block);
    else if (block->kind == BLOCK_CHART)
        put_format(out, "<figure>%s</figure>", block->chart->svg);
    else if (block->kind == BLOCK_END)
        put(out, tags[block->ends].end);
    else
        put_element(out, tags[block->kind].opening, block->text, tags[block->kind].closing);
    if (block->kind == BLOCK_TITLE) {
        put_contents(out, document);
        put(out, "</header>");
    }
    put(out, "\n");
}

struct string render_html(const struct document *document)
{
    struct string out = string_new(document->arena);
    put_format(&out,
               "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
               "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
               "<title>cranebench report</title>\n<link rel=\"icon\" href=\"data:,\">\n<style>\n%s%s",
               embedded_page_css, embedded_chart_css);
    for (size_t place = 0; place < PALETTE_COLOURS; place++)
        put_format(&out, ".c%zu { --colour: %s; }\n", place, palette_colour(place));
    put(&out, "</style>\n</head>\n<body>\n");
    bool in_list = false;
    for (size_t i = 0; i < document->block_count; i++) {
        if (in_list != (document->blocks[i].kind == BLOCK_ITEM)) {
            in_list = !in_list;
            put(&out, in_list ? "<ul>\n" : "</ul>\n");
        }
        put_block(&out, document, i);
    }
    put_format(&out, "%s<script>\n%s</script>\n</body>\n</html>\n", in_list ? "</ul>\n" : "",
               embedded_page_js);
    return out;
}
