/* Finds lists of quoted strings in text, whatever the programming language around them. */
#pragma once

#include "impl/core/text.h"

/* The last of the words "storage" and "requests" that stood before a list. */
enum list_label { UNLABELLED, LABELLED_STORAGE, LABELLED_REQUESTS };

struct string_list {
    struct text opening; /* from its bracket on */
    struct text rest;    /* what follows the last string taken */
    char closer;
    bool empty;
    enum list_label label;
    uint64_t label_line;
};

enum list_step { LIST_STRING, LIST_CLOSED, LIST_BROKEN };

/* Finds the next list outside comments. */
bool string_list_find(struct text text, struct string_list *list);

/* Takes the next string, which it gives without its quotes, or the closing bracket. LIST_BROKEN sets `error`.
 */
enum list_step string_list_next(struct string_list *list, struct text *string, struct error *error);
