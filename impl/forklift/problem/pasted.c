/* Two passes: the first finds and measures the lists, the second fills in the instance. */
#include "impl/forklift/problem/pasted.h"

#include "impl/forklift/problem/letters.h"
#include "impl/forklift/problem/lists.h"

#include <inttypes.h>

/* How far down the first list may start. Without a bound, no endless stream could be refused. */
enum { MOST_LINES_BEFORE_LISTS = 500 };

struct measured_list {
    struct string_list start;
    struct text after;
    size_t strings;
    size_t letters;
    size_t first_length;
};

static size_t length_of(struct text string)
{
    return (size_t)(string.end - string.at);
}

/* An empty list counts only if its line calls it requests: code is full of them. */
static bool find_first_list(struct text text, struct string_list *list)
{
    for (; string_list_find(text, list); text = list->rest)
        if (!list->empty || (list->label == LABELLED_REQUESTS && list->label_line == list->opening.line))
            return true;
    return false;
}

static bool find_filled_list(struct text text, struct string_list *list)
{
    for (; string_list_find(text, list); text = list->rest)
        if (!list->empty)
            return true;
    return false;
}

bool forklift_line_has_list(struct text line)
{
    struct string_list list;
    return find_filled_list(line, &list);
}

static bool measure(struct measured_list *measured, bool holds_requests, struct error *error)
{
    struct string_list list = measured->start;
    struct text string;
    enum list_step step = LIST_STRING;
    while ((step = string_list_next(&list, &string, error)) == LIST_STRING) {
        if (measured->strings++ == 0)
            measured->first_length = length_of(string);
        measured->letters += length_of(string);
        if (!within_limits(1, measured->letters, holds_requests ? measured->strings : 0, string.line, error))
            return false;
    }
    measured->after = list.rest;
    return step == LIST_CLOSED;
}

static bool refuse_listless(struct text text, struct error *error)
{
    text_skip_space(&text);
    text_set_unexpected(text, error, "'ROWS COLS REQUESTS' or two lists of quoted strings");
    for (unsigned lines = 0; lines < MOST_LINES_BEFORE_LISTS; lines++)
        text_take_line(&text);
    error->kind = text_ended(&text) ? ERROR_CUT_SHORT : ERROR_INVALID;
    return false;
}

/* The rows come first, unless the names before both lists say otherwise. */
static bool find_lists(struct text text, struct measured_list *rows, struct measured_list *requests,
                       struct error *error)
{
    text_skip_space(&text);
    if (!find_first_list(text, &rows->start) ||
        rows->start.opening.line >= text.line + MOST_LINES_BEFORE_LISTS)
        return refuse_listless(text, error);
    if (!measure(rows, false, error))
        return false;
    const bool found = rows->start.empty ? find_filled_list(rows->after, &requests->start)
                                         : string_list_find(rows->after, &requests->start);
    if (!found)
        return refuse_cut_short(error, rows->after.line,
                                "found one list of quoted strings, expected two: the rows and the requests");
    const bool swapped = rows->start.label == LABELLED_REQUESTS && requests->start.label == LABELLED_STORAGE;
    if (!measure(requests, !swapped, error))
        return false;
    struct string_list third;
    if (find_filled_list(requests->after, &third))
        return refuse_at(error, third.opening.line,
                         "found a third list, %s, expected one case: its rows and its requests",
                         text_excerpt(third.opening).text);
    if (swapped) {
        const struct measured_list first = *rows;
        *rows = *requests;
        *requests = first;
    }
    return true;
}

/* With `draft->kinds` NULL, it only looks for a fault. */
static bool read_rows(struct string_list list, const struct draft *draft, struct error *error)
{
    struct text string;
    for (size_t row = 0; string_list_next(&list, &string, error) == LIST_STRING; row++) {
        if (length_of(string) != draft->columns)
            return refuse_at(error, string.line,
                             "found %s of length %zu as row %zu, expected length %" PRIu32 " as in row 1",
                             text_excerpt(string).text, length_of(string), row + 1, draft->columns);
        if (draft->kinds)
            take_kinds(&string, draft->columns, draft->kinds + row * draft->columns);
    }
    return true;
}

static bool read_requests(struct string_list list, const struct draft *draft, struct error *error)
{
    struct text string;
    for (size_t index = 0; string_list_next(&list, &string, error) == LIST_STRING; index++)
        if (!take_request(&string, &draft->requests[index]))
            return refuse_at(error, string.line, "found %s, expected " EXPECTED_REQUEST,
                             text_excerpt(string).text);
    return true;
}

bool forklift_read_pasted(struct text text, struct buffer *instance, struct error *error)
{
    struct measured_list rows = {0};
    struct measured_list requests = {0};
    if (!find_lists(text, &rows, &requests, error) ||
        !within_limits(1, rows.letters, requests.strings, requests.start.opening.line, error))
        return false;
    if (rows.strings == 0)
        return refuse_at(error, rows.start.opening.line, "found an empty list, expected at least one row");
    struct draft draft = {(uint32_t)rows.strings, (uint32_t)rows.first_length, (uint32_t)requests.strings};
    /* The first of ragged rows may promise a far larger yard than the text holds. */
    if (rows.strings * rows.first_length != rows.letters) {
        read_rows(rows.start, &draft, error);
        return false;
    }
    if (!forklift_lay_out(&draft, instance))
        return refuse_memory(error);
    return read_rows(rows.start, &draft, error) && read_requests(requests.start, &draft, error);
}
