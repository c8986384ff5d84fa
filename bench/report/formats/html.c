/* report.html: one file that asks for nothing else, and reads without its script. */
#include "bench/report/base/embedded.h"
#include "bench/report/base/palette.h"
#include "bench/report/formats/formats.h"

#include <string.h>

/* A longer cell is given room, so that a phone does not show it a word to a line. */
enum { PROSE_BYTES = 30 };

static void put_marked(struct string *out, const char *text)
{
    static const char span_tags[][7] = {
        [SPAN_NAME] = "span", [SPAN_CODE] = "code", [SPAN_STRONG] = "strong", [SPAN_FAULT] = "mark"};
    for (struct span span; next_span(&text, &span);) {
        const char *const tag = span_tags[span.kind];
        if (span.kind == SPAN_NAME)
            put_format(out, "<span class=\"name c%zu m%zu\" data-line=\"%zu\">", span.place % PALETTE_COLOURS,
                       span.place % PALETTE_MARKERS, span.place);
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

/* An anchor needs no escaping. */
static void put_link(struct string *out, const char *anchor, const char *text)
{
    put_element(out, anchor ? format(out->arena, "<a href=\"#%s\">", anchor) : "", text,
                anchor ? "</a>" : "");
}

static void put_cell(struct string *out, const char *tag, const struct cell *cell, bool numeric)
{
    static const char tones[][10] = {
        [TONE_GOOD] = "good", [TONE_UNDECIDED] = "undecided", [TONE_BAD] = "bad", [TONE_FAINT] = "faint"};
    const char *const text = cell->text ? cell->text : "";
    const char *const aside = cell->aside ? cell->aside : "";
    const bool prose = strlen(aside) > PROSE_BYTES || (!numeric && *tag == 'd' && strlen(text) > PROSE_BYTES);
    struct string classes = string_new(out->arena);
    put_item(&classes, " ", numeric ? "number" : "");
    put_item(&classes, " ", prose ? "prose" : "");
    put_item(&classes, " ", tones[cell->tone]);
    put_format(out, classes.length ? "<t%s class=\"%s\"" : "<t%s%s", tag, classes.text);
    if (cell->keyed)
        put_format(out, " data-key=\"%.6g\"", cell->key);
    if (cell->heat > 0)
        put_format(out, " style=\"--heat:%.0f%%\"", 100 * cell->heat);
    put(out, ">");
    put_link(out, cell->link, text);
    if (*aside)
        put_element(out, " <small>", aside, "</small>");
    put_format(out, "</t%s>", tag);
}

static void put_table(struct string *out, const struct table *table)
{
    static const char classes[][9] = {[TABLE_PLAIN] = "plain",
                                      [TABLE_SORTABLE] = "sortable",
                                      [TABLE_FACTS] = "facts",
                                      [TABLE_HEAT] = "heat"};
    const struct column *const columns = table->columns;
    put_format(out, "<div class=\"scroll\"><table class=\"%s\">", classes[table->kind]);
    if (*columns[table->column_count - 1].title) {
        put(out, "<thead><tr>");
        for (size_t i = 0; i < table->column_count; i++)
            put_cell(out, "h", &(struct cell){columns[i].title, .link = columns[i].link}, columns[i].numeric);
        put(out, "</tr></thead>");
    }
    put(out, "<tbody>\n");
    for (size_t row = 0; row < table->row_count; row++) {
        put(out, "<tr>");
        for (size_t i = 0; i < table->column_count; i++)
            put_cell(out, i ? "d" : "h", &table->rows[row][i], columns[i].numeric);
        put(out, "</tr>\n");
    }
    put(out, "</tbody></table></div>\n");
}

static void put_contents(struct string *out, const struct document *document)
{
    put(out, "<nav><a href=\"#top\">Top</a>");
    for (size_t i = 0; i < document->block_count; i++)
        if (document->blocks[i].kind == BLOCK_CHAPTER)
            put_link(out, document->blocks[i].anchor, document->blocks[i].text);
    put(out, "</nav>\n");
}

/* What stands before and after a block's text, and at the end of the blocks that it holds. */
static const struct {
    char opening[28];
    char closing[28];
    char end[12];
} tags[BLOCK_END + 1] = {
    [BLOCK_TITLE] = {"<h1>", "</h1>"},
    [BLOCK_CHAPTER] = {"<h2>", "</h2>"},
    [BLOCK_SECTION] = {">", "</h3>"},
    [BLOCK_CAPTION] = {"<h4>", "</h4>"},
    [BLOCK_ANSWER] = {"<p class=\"answer\">", "</p>"},
    [BLOCK_PARAGRAPH] = {"<p>", "</p>"},
    [BLOCK_NOTE] = {"<p class=\"note\">", "</p>"},
    [BLOCK_KEY] = {"<p class=\"key\">", "</p>"},
    [BLOCK_WARNING] = {"<p class=\"warning\">", "</p>"},
    [BLOCK_GOOD_NEWS] = {"<p class=\"news good\">", "</p>"},
    [BLOCK_BAD_NEWS] = {"<p class=\"news warning\">", "</p>"},
    [BLOCK_ITEM] = {"<li>", "</li>"},
    [BLOCK_CALLOUT] = {" ", "</p>"},
    [BLOCK_VERBATIM] = {"<pre>\n", "</pre>"},
    [BLOCK_ROW] = {"<div class=\"row\">", "", "</div>"},
    [BLOCK_CARD] = {"<div class=\"card\">", "", "</div>"},
    [BLOCK_GROUP] = {">", "", "</div>"},
    [BLOCK_PANELS] = {"<div class=\"panels\"><span>", "</span>", "</div>"},
    [BLOCK_PANEL] = {">", "</label><div class=\"panel\">", "</div>"},
    [BLOCK_FOLD] = {">", "</summary>", "</details>"},
};

/* `panels` is the index of the last BLOCK_PANELS. */
static void put_block(struct string *out, const struct block *block, size_t index, size_t panels)
{
    const char *const id = block->anchor ? format(out->arena, " id=\"%s\"", block->anchor) : "";
    if (block->kind == BLOCK_CHAPTER)
        put_format(out, "<section class=\"chapter\"%s>", id);
    else if (block->kind == BLOCK_SECTION)
        put_format(out, "<h3%s", id);
    else if (block->kind == BLOCK_GROUP)
        put_format(out, "<div class=\"group\"%s", id);
    else if (block->kind == BLOCK_FOLD)
        put_format(out, "<details%s><summary", id);
    else if (block->kind == BLOCK_CALLOUT)
        put_element(out, "<p class=\"callout\"><b>", block->aside, "</b>");
    else if (block->kind == BLOCK_PANEL)
        put_format(out, "<input type=\"radio\" name=\"p%zu\" id=\"~%zu\"%s><label for=\"~%zu\"", panels,
                   index, block->page_only ? "" : " checked", index);

    if (block->kind == BLOCK_TABLE) {
        put_table(out, block->table);
    } else if (block->kind == BLOCK_CHART) {
        put_format(out, "<figure>%s</figure>", block->chart->svg);
    } else if (block->kind == BLOCK_END) {
        put(out, tags[block->ends].end);
    } else {
        const bool leads_on = block->kind == BLOCK_WARNING && block->anchor;
        put(out, tags[block->kind].opening);
        put_link(out, block->kind <= BLOCK_SECTION ? block->anchor : NULL, block->text);
        put(out, leads_on ? " · " : "");
        if (leads_on)
            put_link(out, block->anchor, "See the evidence");
        put(out, tags[block->kind].closing);
    }
    put(out, "\n");
}

struct string render_html(const struct document *document, const char *stamp)
{
    struct string out = string_new(document->arena);
    put_element(&out,
                "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>",
                document->name, "</title>\n");
    put_format(&out, "<!-- %s -->\n<link rel=\"icon\" href=\"data:,\">\n<style>\n%s", stamp,
               embedded_page_css);
    for (size_t place = 0; place < PALETTE_COLOURS; place++)
        put_format(&out, ".c%zu { --colour: %s; }\n", place, palette_colour(place));
    put_format(&out, "</style>\n<style id=\"chart-style\">\n%s</style>\n</head>\n<body>\n",
               embedded_chart_css);
    put_contents(&out, document);
    put(&out, "<section>");
    bool in_list = false;
    size_t panels = 0;
    for (size_t i = 0; i < document->block_count; i++) {
        const enum block_kind kind = document->blocks[i].kind;
        if (in_list != (kind == BLOCK_ITEM)) {
            in_list = !in_list;
            put(&out, in_list ? "<ul>\n" : "</ul>\n");
        }
        put(&out, kind == BLOCK_CHAPTER ? "</section>\n" : "");
        panels = kind == BLOCK_PANELS ? i : panels;
        put_block(&out, &document->blocks[i], i, panels);
    }
    put_format(&out, "%s</section>\n<script>\n%s</script>\n</body>\n</html>\n", in_list ? "</ul>\n" : "",
               embedded_page_js);
    return out;
}
