/* Quotes mean something only inside a list, so an apostrophe in the words around one does no harm. */
#include "impl/forklift/problem/lists.h"

#include "impl/forklift/problem/letters.h"

#include <inttypes.h>
#include <string.h>

static bool comes_next(const struct text *text, char character)
{
    return !text_ended(text) && *text->at == character;
}

static bool is_name_byte(char byte)
{
    return kind_of(byte) < KINDS || (byte >= '0' && byte <= '9') || byte == '_';
}

static bool skip_comment(struct text *text)
{
    if (!comes_next(text, '/') && !comes_next(text, '#'))
        return false;
    if (text_skip_word(text, "/*")) {
        while (!text_ended(text) && !text_skip_word(text, "*/"))
            if (!text_skip_line_end(text))
                text->at++;
        return true;
    }
    struct text ahead = *text;
    uint64_t example = 0;
    /* "#1" numbers an example. */
    if (!text_skip_word(&ahead, "//") && (!text_skip_word(&ahead, "#") || text_take_number(&ahead, &example)))
        return false;
    text_take_line(text);
    return true;
}

/* Space, comments and the backslash that continues a line. */
static void skip_filler(struct text *text)
{
    while (!comes_next(text, '"') && !comes_next(text, ',')) {
        if (comes_next(text, ' ') || comes_next(text, '\\'))
            text->at++;
        else if (!text_skip_line_end(text) && text_skip_blank(text) < 0 && !skip_comment(text))
            return;
    }
}

static bool skip_quote(struct text *text)
{
    if (comes_next(text, '"') || comes_next(text, '\'') || comes_next(text, '`')) {
        text->at++;
        return true;
    }
    static const char *const others[] = {"\\\"", "\u2018", "\u2019", "\u201C", "\u201D", "&quot;"};
    for (size_t index = 0; index < sizeof others / sizeof *others; index++)
        if (text_skip_word(text, others[index]))
            return true;
    return false;
}

/* Takes letters, and the quote after them if there is one. */
static bool take_string_body(struct text *text, struct text *string)
{
    *string = *text;
    while (at_letter(text))
        text->at++;
    string->end = text->at;
    return skip_quote(text);
}

/* What some languages need to make a literal a string: Rust's .to_string(), C++'s suffix s. */
static void skip_conversion(struct text *text)
{
    static const char *const conversions[] = {".to_string()", ".to_owned()", ".into()", "s"};
    if (comes_next(text, '.') || comes_next(text, 's'))
        for (size_t index = 0; index < sizeof conversions / sizeof *conversions; index++)
            if (text_skip_word(text, conversions[index]))
                return;
}

static bool name_ends_with(struct text name, const char *ending)
{
    const size_t length = strlen(ending);
    if ((size_t)(name.end - name.at) < length)
        return false;
    name.at = name.end - length;
    return text_skip_word(&name, ending);
}

/* Tells [] and listOf() from String[], []string and main(). `name` is the one that touches the bracket. */
static bool is_empty_list(char closer, struct text name, struct text after)
{
    if (!text_ended(&after) && is_name_byte(*after.at))
        return false;
    if (text_ended(&name) || closer == '}')
        return true;
    return closer == ')' &&
           (name_ends_with(name, "of") || name_ends_with(name, "list") || name_ends_with(name, "array"));
}

/* Tells the first string of a list from an object's key and from the format in printf("%d", ...). */
static bool starts_strings(char closer, struct text text)
{
    struct text string;
    if (!skip_quote(&text))
        return false;
    if (!take_string_body(&text, &string)) {
        while (!text_ended(&text) && is_name_byte(*text.at))
            text.at++;
        if (!skip_quote(&text))
            return closer != ')';
    }
    text_skip_space(&text);
    if (text_ended(&text))
        return closer == ']'; /* the others could yet turn out to be something else */
    return !comes_next(&text, ':') && !comes_next(&text, '=') && !(closer == ')' && comes_next(&text, '+'));
}

static char closer_of(char opener)
{
    switch (opener) {
    case '[':
        return ']';
    case '{':
        return '}';
    case '(':
        return ')';
    default:
        return '\0';
    }
}

static void note_label(struct string_list *list, struct text name)
{
    const bool storage = text_skip_word(&name, "storage");
    if (storage || text_skip_word(&name, "request")) {
        list->label = storage ? LABELLED_STORAGE : LABELLED_REQUESTS;
        list->label_line = name.line;
    }
}

bool string_list_find(struct text text, struct string_list *list)
{
    list->label = UNLABELLED;
    list->label_line = 0;
    while (!text_ended(&text)) {
        struct text name = text;
        while (!text_ended(&text) && is_name_byte(*text.at))
            text.at++;
        name.end = text.at;
        note_label(list, name);
        if (text_ended(&text) || text_skip_line_end(&text) || skip_comment(&text))
            continue;

        list->opening = text;
        list->closer = closer_of(*text.at++);
        if (!list->closer)
            continue;
        skip_filler(&text);
        list->rest = text;
        list->empty = comes_next(&text, list->closer);
        text.at += list->empty;
        if (list->empty ? is_empty_list(list->closer, name, text) : starts_strings(list->closer, text))
            return true;
    }
    return false;
}

enum list_step string_list_next(struct string_list *list, struct text *string, struct error *error)
{
    struct text *const text = &list->rest;
    skip_filler(text);
    if (comes_next(text, list->closer)) {
        text->at++;
        return LIST_CLOSED;
    }
    if (!skip_quote(text)) {
        text_set_unexpected(*text, error, "a quoted string, or '%c' to close the list from line %" PRIu64,
                            list->closer, list->opening.line);
        return LIST_BROKEN;
    }
    if (!take_string_body(text, string) || text_ended(string)) {
        text->at = string->end;
        text_set_unexpected(*text, error, text_ended(string) ? "a letter" : "a letter or the closing quote");
        return LIST_BROKEN;
    }
    skip_conversion(text);
    skip_filler(text);
    text->at += comes_next(text, ',');
    return LIST_STRING;
}
