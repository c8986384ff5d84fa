/* Text with marked spans, which each format shows in its own way.
 *
 * The marks are control characters. Every stored string passes through `harmless` before it joins a
 * sentence, so a user's text can never be taken for a mark. Spans do not nest.
 */
#pragma once

#include "bench/report/base/lists.h"

enum span_kind { SPAN_PLAIN, SPAN_NAME, SPAN_CODE, SPAN_STRONG, SPAN_FAULT };

struct span {
    enum span_kind kind;
    const char *text;
    size_t length;
    size_t colour; /* of a name */
};

/* Valid UTF-8 on one line, without control characters. */
const char *harmless(struct arena *arena, const char *text);

const char *as_name(struct arena *arena, const char *name, size_t colour);
const char *as_code(struct arena *arena, const char *text);
const char *as_strong(struct arena *arena, const char *text);
const char *as_fault(struct arena *arena, const char *word); /* "[wrong]" where nothing better can be shown */

/* Takes the next span from the front of `*text`. False at its end. */
bool next_span(const char **text, struct span *span);

const char *unmarked(struct arena *arena, const char *text);

/* With a capital letter, for a title. */
const char *capitalised(struct arena *arena, const char *text);

/* Escapes text for HTML and XML, in an element or in an attribute in double quotes. */
void put_xml(struct string *out, const char *text, size_t length);
