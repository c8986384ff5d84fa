/* The input and the answer of `sort` as text: a key on each line. */
#include "impl/sort/problem/rules.h"

static const char records_line[] = "mode records";

static bool skip_records_line(struct text *text)
{
    struct text rest = *text;
    text_skip_space(&rest);
    struct text line = text_take_line(&rest);
    const bool found = text_skip_word(&line, records_line);
    text_skip_blanks(&line);
    if (!found || !text_ended(&line))
        return false;
    *text = rest;
    return true;
}

bool sort_read(struct text text, struct buffer *instance, struct error *error)
{
    const bool records = skip_records_line(&text);
    struct keys keys = {0};
    const bool read =
        keys_read_list(text, &keys, error) &&
        (!records || keys.kind != KEYS_STRINGS ||
         refuse_cut_short(error, text.line, "after '%s' every key must be a plain 64-bit integer",
                          records_line)) &&
        (sort_make_instance(&keys, records, instance) || refuse_memory(error));
    keys_free(&keys);
    return read;
}

void sort_write(const struct instance *instance, FILE *stream)
{
    const struct unsorted *const unsorted = unsorted_of(instance);
    if (unsorted->records)
        fprintf(stream, "%s\n", records_line);
    for (size_t index = 0; index < unsorted->count; index++) {
        key_write(unsorted->kind, unsorted_pool(unsorted), unsorted_words(unsorted)[index], stream);
        fputc('\n', stream);
    }
}

static bool next_line(struct text *text, struct text *line)
{
    text_skip_blank_lines(text);
    *line = text_take_line(text);
    text_skip_word(line, "\xEF\xBB\xBF");
    return !text_ended(line);
}

/* Whatever they look like, since the input has settled that they are strings. */
static bool take_strings(struct text text, struct keys *keys, struct error *error)
{
    keys->kind = KEYS_STRINGS;
    for (struct text line; next_line(&text, &line);) {
        const size_t length = (size_t)(line.end - line.at);
        if (memchr(line.at, '\0', length))
            return refuse_at(error, line.line, "a key holds a NUL byte; save the file as UTF-8 text");
        if (!buffer_append(&keys->pool, line.at, length) || !buffer_append(&keys->pool, "", 1))
            return refuse_memory(error);
    }
    return true;
}

bool sort_read_answer(struct text *text, const struct task *task, struct buffer *answer, struct error *error)
{
    struct keys keys = {0};
    const bool read = unsorted_of(task->instance)->kind == KEYS_STRINGS
                          ? take_strings(*text, &keys, error)
                          : keys_read(*text, next_line, &keys, error);
    const struct sorted_heading heading = {keys.kind, NO_FLAW};
    const struct buffer *const body = keys.kind == KEYS_STRINGS ? &keys.pool : &keys.words;
    const bool made =
        read && (body->size > 0 || refuse_unexpected(*text, error, "the keys in order")) &&
        ((buffer_append(answer, &heading, sizeof heading) && buffer_append(answer, body->data, body->size)) ||
         refuse_memory(error));
    keys_free(&keys);
    text->at = text->end;
    return made;
}

void sort_write_answer(const struct buffer *answer, FILE *stream)
{
    struct sorted_heading heading;
    if (answer->size <= sizeof heading) {
        fputs("(no keys)\n", stream);
        return;
    }
    memcpy(&heading, answer->data, sizeof heading);
    if (heading.flaw != NO_FLAW)
        fputs(heading.flaw == NOT_STABLE
                  ? "(records with equal keys changed places, in a sort that says it is stable)\n"
                  : "(payloads were lost, repeated or parted from their keys)\n",
              stream);
    const char *const end = (const char *)answer->data + answer->size;
    for (const char *at = (const char *)answer->data + sizeof heading; at < end; fputc('\n', stream)) {
        const size_t left = (size_t)(end - at);
        if (heading.kind == KEYS_STRINGS) {
            const size_t length = strnlen(at, left);
            fwrite(at, 1, length, stream);
            at += length + (length < left);
        } else {
            uint64_t word = 0;
            const size_t length = left < sizeof word ? left : sizeof word;
            memcpy(&word, at, length);
            key_write(heading.kind, NULL, word, stream);
            at += length;
        }
    }
}
