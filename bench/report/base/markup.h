/* Text with marked spans, which each format shows in its own way.
 *
 * The marks are control characters. Every stored string passes through `harmless` before it joins a
 * sentence, so a user's text can never be taken for a mark. Spans do not nest.
 */
#pragma once

#include "bench/base/text.h"

enum span_kind { SPAN_PLAIN, SPAN_NAME, SPAN_CODE, SPAN_STRONG, SPAN_FAULT };

struct span {
    enum span_kind kind;
    const char *text;
    size_t length;
    size_t place; /* for a name: it chooses the colour and the marker */
};

/* Valid UTF-8 on one line, without control characters. */
const char *harmless(struct arena *arena, const char *text);

const char *as_name(struct arena *arena, const char *implementation, size_t place);
const char *as_code(struct arena *arena, const char *text);
const char *as_strong(struct arena *arena, const char *text);
const char *as_fault(struct arena *arena, const char *word); /* "[wrong]" where nothing better can be shown */

/* Takes the next span from the front of `*text`. False at its end. */
bool next_span(const char **text, struct span *span);

const char *unmarked(struct arena *arena, const char *text);

/* With a capital letter, for a title. */
const char *capitalised(struct arena *arena, const char *text);

/* Adds the item unless it is there already, and returns its index. */
size_t add_once(struct arena *arena, struct names *list, const char *item);
/* "a", "a and b", "a, b and c", where `last` is " and ". */
const char *listed(struct arena *arena, struct names list, const char *last);

/* Names, gathered by what is said of them. All zeros is empty. */
struct stories {
    struct names told;
    struct names *names; /* for each */
};

/* An empty story is left out. */
void tell(struct arena *arena, struct stories *stories, const char *name, const char *story);

/* Escapes text for HTML and XML, in an element or in an attribute in double quotes. */
void put_xml(struct string *out, const char *text, size_t length);

/* The length in bytes of the character at the front of `text`; `*columns` is its width on a terminal. */
size_t next_glyph(const char *text, size_t *columns);
size_t text_columns(const char *unmarked_text);

struct lines {
    size_t count;
    const char **lines;
};

/* Breaks unmarked text into at least one line, at spaces where it can. `measure` gives a character's width
 * from its first byte and its columns; NULL means the columns. */
struct lines wrapped(struct arena *arena, const char *text, double width,
                     double (*measure)(char first, size_t columns));
