/* report.html: one file that asks for nothing else, and reads without its script. */
#include "bench/report/base/embedded.h"
#include "bench/report/base/palette.h"
#include "bench/report/formats/formats.h"

/* A longer cell is given room, so that a phone does not show it a word to a line. */
enum { PROSE_BYTES = 30 };

static void put_marked(struct string *out, const char *text)
{
    static const char span_tags[][7] = {
        [SPAN_NAME] = "span", [SPAN_CODE] = "code", [SPAN_STRONG] = "strong", [SPAN_FAULT] = "mark"};
    for (struct span span; next_span(&text, &span);) {
        const char *const tag = span_tags[span.kind];
        if (span.kind == SPAN_NAME)
            put_format(out, "<span class=\"name c%zu m%zu\" data-line=\"%zu\">",
                       span.colour % PALETTE_COLOURS, span.colour % PALETTE_MARKERS, span.colour);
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
    const char *const text = or_empty(cell->text);
    const char *const aside = or_empty(cell->aside);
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
    foreach (block, *document)
        if (block.kind == BLOCK_CHAPTER)
            put_link(out, block.anchor, block.text);
    put(out, "</nav>\n");
}

/* What stands before and after a block's text, and at the end of the blocks that it holds. In the first, %s
 * is the block's id. */
static const struct {
    const char *opening;
    const char *closing;
    const char *end;
} tags[BLOCK_END] = {
    [BLOCK_TITLE] = {"<h1>", "</h1>"},
    [BLOCK_CHAPTER] = {"</section>\n<section class=\"chapter\"%s><h2>", "</h2>"},
    [BLOCK_SECTION] = {"<h3%s>", "</h3>"},
    [BLOCK_CAPTION] = {"<h4>", "</h4>"},
    [BLOCK_ANSWER] = {"<p class=\"answer\">", "</p>"},
    [BLOCK_PARAGRAPH] = {"<p>", "</p>"},
    [BLOCK_NOTE] = {"<p class=\"note\">", "</p>"},
    [BLOCK_KEY] = {"<p class=\"key\">", "</p>"},
    [BLOCK_WARNING] = {"<p class=\"warning\">", "</p>"},
    [BLOCK_GOOD_NEWS] = {"<p class=\"news good\">", "</p>"},
    [BLOCK_BAD_NEWS] = {"<p class=\"news warning\">", "</p>"},
    [BLOCK_ITEM] = {"<li>", "</li>"},
    [BLOCK_CALLOUT] = {"<p class=\"callout\">", "</p>"},
    [BLOCK_VERBATIM] = {"<pre>\n", "</pre>"},
    [BLOCK_ROW] = {"<div class=\"row\">", "", "</div>"},
    [BLOCK_CARD] = {"<div class=\"card\">", "", "</div>"},
    [BLOCK_GROUP] = {"<div class=\"group\"%s>", "", "</div>"},
    [BLOCK_PANELS] = {"<div class=\"panels\"><span>", "</span>", "</div>"},
    [BLOCK_PANEL] = {"", "</label><div class=\"panel\">", "</div>"},
    [BLOCK_FOLD] = {"<details%s><summary>", "</summary>", "</details>"},
};

/* `panels` is the index of the last BLOCK_PANELS. */
static void put_text_block(struct string *out, const struct block *block, size_t index, size_t panels)
{
    const bool is_heading = block->kind == BLOCK_CHAPTER || block->kind == BLOCK_SECTION;
    put_format(out, tags[block->kind].opening,
               block->anchor ? format(out->arena, " id=\"%s\"", block->anchor) : "");
    if (block->kind == BLOCK_CALLOUT)
        put_element(out, "<b>", block->aside, "</b> ");
    if (block->kind == BLOCK_PANEL)
        put_format(out, "<input type=\"radio\" name=\"p%zu\" id=\"~%zu\"%s><label for=\"~%zu\">", panels,
                   index, block->page_only ? "" : " checked", index);
    put_link(out, is_heading ? block->anchor : NULL, block->text);
    if (block->kind == BLOCK_WARNING && block->anchor)
        put_format(out, " · <a href=\"#%s\">See the evidence</a>", block->anchor);
    put(out, tags[block->kind].closing);
}

static void put_blocks(struct string *out, const struct document *document)
{
    size_t panels = 0;
    for (size_t i = 0; i < document->count; i++) {
        const struct block *const block = &document->items[i];
        if (block->kind == BLOCK_ITEM && (i == 0 || block[-1].kind != BLOCK_ITEM))
            put(out, "<ul>\n");
        panels = block->kind == BLOCK_PANELS ? i : panels;
        if (block->kind == BLOCK_TABLE)
            put_table(out, block->table);
        else if (block->kind == BLOCK_CHART)
            put_format(out, "<figure>%s</figure>", block->chart->svg);
        else if (block->kind == BLOCK_END)
            put(out, tags[block->ends].end);
        else
            put_text_block(out, block, i, panels);
        put(out, "\n");
        if (block->kind == BLOCK_ITEM && (i + 1 == document->count || block[1].kind != BLOCK_ITEM))
            put(out, "</ul>\n");
    }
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
    for (size_t colour = 0; colour < PALETTE_COLOURS; colour++)
        put_format(&out, ".c%zu { --colour: %s; }\n", colour, palette_colour(colour));
    put_format(&out, "</style>\n<style id=\"chart-style\">\n%s</style>\n</head>\n<body>\n",
               embedded_chart_css);
    put_contents(&out, document);
    put(&out, "<section>");
    put_blocks(&out, document);
    put_format(&out, "</section>\n<script>\n%s</script>\n</body>\n</html>\n", embedded_page_js);
    return out;
}
