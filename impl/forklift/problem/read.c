/* Tells the two forms of input apart, and reads the plain one: ROWS COLS REQUESTS, the rows, the requests. */
#include "impl/forklift/problem/letters.h"
#include "impl/forklift/problem/pasted.h"
#include "impl/forklift/problem/rules.h"

#include <inttypes.h>

/* Blanks, and what a spreadsheet puts between cells. */
static void skip_separators(struct text *text)
{
    while (!at_letter(text) &&
           (text_skip_blank(text) >= 0 || text_skip_word(text, ",") || text_skip_word(text, ";")))
        continue;
}

static inline void skip_to_item(struct text *text)
{
    if (!text_ended(text) && *text->at == '\n') {
        text->at++;
        text->line++;
    }
    while (!at_letter(text)) {
        skip_separators(text);
        if (!text_skip_line_end(text))
            return;
    }
}

static bool read_header(struct text *text, struct draft *draft, struct error *error)
{
    static const char *const names[] = {"rows", "columns", "requests"};
    uint64_t counts[3] = {0};
    for (size_t index = 0; index < 3; index++) {
        skip_separators(text);
        if (!text_take_number(text, &counts[index]))
            return refuse_unexpected(*text, error, "the number of %s in 'ROWS COLS REQUESTS'", names[index]);
    }
    if (counts[0] == 0 || counts[1] == 0)
        return refuse_at(error, text->line,
                         "found a yard with no cells, expected at least one row and one column");
    if (!within_limits(counts[0], counts[1], counts[2], text->line, error))
        return false;
    *draft = (struct draft){(uint32_t)counts[0], (uint32_t)counts[1], (uint32_t)counts[2]};
    return true;
}

/* A row whose letters may stand apart. With `kinds` NULL, it only looks for a fault. */
static bool read_spaced_row(struct text *text, const struct draft *draft, uint32_t row, uint8_t *kinds,
                            struct error *error)
{
    if (!at_letter(text))
        return refuse_unexpected(*text, error, "row %" PRIu32 " of %" PRIu32, row + 1, draft->rows);
    for (uint32_t column = 0; column < draft->columns; column++, text->at++) {
        skip_separators(text);
        if (!at_letter(text))
            return refuse_unexpected(*text, error, "letter %" PRIu32 " of %" PRIu32 " in row %" PRIu32,
                                     column + 1, draft->columns, row + 1);
        if (kinds)
            kinds[column] = kind_of(*text->at);
    }
    return true;
}

static bool read_rows(struct text *text, const struct draft *draft, struct error *error)
{
    for (uint32_t row = 0; row < draft->rows; row++) {
        uint8_t *const kinds = draft->kinds ? draft->kinds + (size_t)row * draft->columns : NULL;
        skip_to_item(text);
        if (!(kinds && take_kinds(text, draft->columns, kinds)) &&
            !read_spaced_row(text, draft, row, kinds, error))
            return false;
        if (at_letter(text))
            return refuse_unexpected(*text, error, "row %" PRIu32 " to end after letter %" PRIu32, row + 1,
                                     draft->columns);
    }
    return true;
}

static bool read_requests(struct text *text, const struct draft *draft, struct error *error)
{
    for (uint32_t index = 0; index < draft->request_count; index++) {
        struct request request;
        skip_to_item(text);
        if (!take_request(text, &request))
            return refuse_unexpected(*text, error, EXPECTED_REQUEST " (number %" PRIu32 " of %" PRIu32 ")",
                                     index + 1, draft->request_count);
        if (draft->requests)
            draft->requests[index] = request;
    }
    return true;
}

static bool read_plain(struct text text, struct buffer *instance, struct error *error)
{
    struct draft draft;
    if (!read_header(&text, &draft, error))
        return false;
    /* A text too short for its header is bound to fail. It is read without storing, to find where. */
    const size_t least_bytes = (size_t)draft.rows * draft.columns + draft.request_count;
    if (least_bytes <= (size_t)(text.end - text.at) && !forklift_lay_out(&draft, instance))
        return refuse_memory(error);
    if (!read_rows(&text, &draft, error) || !read_requests(&text, &draft, error))
        return false;
    skip_to_item(&text);
    return text_ended(&text) ||
           refuse_unexpected(text, error,
                             "the end of the input (the header's count of requests is %" PRIu32 ")",
                             draft.request_count);
}

bool forklift_read(struct text text, struct buffer *instance, struct error *error)
{
    struct text data = text;
    text_skip_title(&data, forklift_line_has_list);
    text_skip_blanks(&data);
    struct text ahead = data;
    uint64_t rows = 0;
    if (text_take_number(&ahead, &rows) && !forklift_line_has_list(text_take_line(&ahead)))
        return read_plain(data, instance, error);
    return forklift_read_pasted(text, instance, error);
}
