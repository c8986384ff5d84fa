/* A report as a list of blocks. It is described once, and each format renders it. All text is marked text. */
#pragma once

#include "bench/report/charts/chart.h"

/* What is said should suit a terminal of this width. */
enum { LINE_COLUMNS = 80 };

enum tone { TONE_PLAIN, TONE_GOOD, TONE_UNDECIDED, TONE_BAD, TONE_FAINT };

struct cell {
    const char *text;  /* NULL if nothing applies */
    const char *aside; /* small print, which the terminal leaves out; or NULL */
    bool keyed;        /* it sorts by `key`, and ahead of cells that have none */
    double key;
    enum tone tone;
    double heat;      /* from 0 to 1, in a heat map */
    const char *link; /* an anchor, or NULL */
};

struct column {
    const char *title;
    bool numeric;
    const char *link;
};

enum table_kind {
    TABLE_PLAIN,
    TABLE_SORTABLE,
    TABLE_FACTS, /* each row is a name and its values */
    TABLE_HEAT,
};

struct table {
    struct arena *arena;
    enum table_kind kind;
    size_t column_count;
    struct column *columns;
    size_t row_count;
    struct cell **rows;
};

enum block_kind {
    BLOCK_TITLE,
    BLOCK_CHAPTER,
    BLOCK_SECTION,
    BLOCK_CAPTION, /* a heading too small for the table of contents */
    BLOCK_ANSWER,  /* a paragraph that stands out */
    BLOCK_PARAGRAPH,
    BLOCK_NOTE, /* small print */
    BLOCK_KEY,  /* the names of a chapter's lines, for a format that lets the reader choose among them */
    BLOCK_WARNING,
    BLOCK_GOOD_NEWS, /* a verdict on the whole run */
    BLOCK_BAD_NEWS,
    BLOCK_ITEM,     /* neighbours make one list */
    BLOCK_CALLOUT,  /* a large figure in `aside`, and its sentence */
    BLOCK_VERBATIM, /* unmarked lines; `aside` names their language */
    BLOCK_TABLE,
    BLOCK_CHART,
    /* Each of these holds the blocks up to its BLOCK_END. */
    BLOCK_ROW, /* cards or charts, side by side where there is room */
    BLOCK_CARD,
    BLOCK_GROUP, /* stays on one printed page */
    BLOCK_PANELS,
    BLOCK_PANEL, /* the reader picks one by its text; the page opens on the one that is not `page_only` */
    BLOCK_FOLD,  /* closed until the reader opens it */
    BLOCK_END,
};

struct block {
    enum block_kind kind;
    const char *text;
    const char *aside;
    const char *anchor; /* its own, or the one that a warning leads to; or NULL */
    bool page_only;     /* Markdown leaves out this panel or fold */
    const struct table *table;
    struct chart *chart;
    enum block_kind ends; /* for BLOCK_END */
};

struct document {
    struct arena *arena;
    const char *name; /* for a browser's tab */
    size_t count;
    struct block *items;
    struct charts charts;
};

/* The block is good until the next is added. */
struct block *add_block(struct document *document, enum block_kind kind, const char *text);
#define add_text(document, kind, ...) add_block(document, kind, format((document)->arena, __VA_ARGS__))
void add_end(struct document *document, enum block_kind ends);
/* Leaves out a table that has no rows, and empty columns. The caption may be empty. Returns the group that
 * holds the two. */
struct block *add_table(struct document *document, const char *caption, struct table *table);
/* Verbatim text under a caption, unless it is empty. */
void add_exhibit(struct document *document, const char *caption, const char *text, const char *language);
/* Leaves out NULL. */
void add_chart(struct document *document, struct chart *chart);

/* With its first columns, as in "Name|>Time". The sign marks a numeric one. */
struct table *new_table(struct arena *arena, enum table_kind kind, const char *titles);
/* All columns come before the first row. */
struct column *add_column(struct table *table, const char *title, bool numeric);
struct cell *add_row(struct table *table);

/* The text with its aside in brackets, for a format that has no small print. */
const char *cell_line(struct arena *arena, const struct cell *cell);
