/* Reads a trace or a list of keys. */
#include "impl/core/maps/rules.h"

enum { LINES_THAT_DECIDE = 1000 };

/* Takes what comes before the next blank that has a width: a joiner of no width is part of its word. */
static struct text take_word(struct text *line)
{
    text_skip_blanks(line);
    struct text word = *line;
    while (!text_ended(line)) {
        const unsigned char first = (unsigned char)*line->at;
        if (first == ' ' || first == '\t' ||
            (first >= 0x80 && text_skip_blank(&(struct text){line->at, line->end, line->line}) > 0))
            break;
        line->at++;
        while (first >= 0xC0 && !text_ended(line) && (*line->at & 0xC0) == 0x80)
            line->at++;
    }
    word.end = line->at;
    text_skip_blanks(line);
    return word;
}

/* Takes the verb that begins a line, with the blanks after it. VERBS: there is none. */
static enum verb take_verb(struct text *line)
{
    for (enum verb verb = 0; verb < VERBS; verb++) {
        struct text rest = *line;
        if (verb == VERB_COUNT || (*line->at | ' ') != *map_verb_words[verb] ||
            !text_skip_word(&rest, map_verb_words[verb]))
            continue;
        const char *const word_end = rest.at;
        text_skip_blanks(&rest);
        if (verb < VERB_SUM ? rest.at > word_end || text_ended(&rest) : text_ended(&rest)) {
            *line = rest;
            return verb;
        }
    }
    return VERBS;
}

/* Gives the next line that is neither blank nor a comment, without its indent. */
static bool next_step(struct text *text, struct text *line)
{
    for (text_skip_space(text); !text_ended(text); text_skip_space(text)) {
        *line = text_take_line(text);
        struct text ahead = *line;
        if (*line->at != '#' || take_verb(&ahead) == VERB_START_CLOCK)
            return true;
    }
    return false;
}

static bool next_key(struct text *text, struct text *key)
{
    for (struct text line; next_step(text, &line);)
        if (take_verb(&line) < VERB_SUM) {
            *key = take_word(&line);
            return true;
        }
    return false;
}

/* A trace that a spreadsheet saved counts too, so that it is refused and not taken for strings. */
static bool looks_like_operation(struct text line)
{
    text_skip_word(&line, "\"");
    for (enum verb verb = 0; verb < VERB_SUM; verb++)
        if (verb != VERB_COUNT && text_skip_word(&line, map_verb_words[verb])) {
            text_skip_word(&line, "\"");
            const bool parted =
                text_skip_blank(&line) >= 0 || text_skip_word(&line, ",") || text_skip_word(&line, ";");
            text_skip_blanks(&line);
            return parted && !text_ended(&line);
        }
    return false;
}

struct census {
    size_t operations;
    size_t others;
};

/* Of the first lines. A word that stands alone in a trace says nothing either way. */
static struct census take_census(struct text text)
{
    struct census census = {0};
    for (struct text line;
         census.operations + census.others < LINES_THAT_DECIDE && next_step(&text, &line);) {
        if (looks_like_operation(line)) {
            census.operations++;
            continue;
        }
        const enum verb verb = take_verb(&line);
        census.others += verb < VERB_SUM || verb == VERBS;
    }
    return census;
}

/* A list of phrases may hold "get well", and a trace may have a bad line, or many with a verb of its own. */
static bool is_trace(struct census census)
{
    return census.operations > 0 && census.operations * (census.operations < 3 ? 1 : 10) >= census.others;
}

/* `text` is a part of one line. */
static bool refuse_step(struct text text, struct error *error, const char *expected)
{
    return refuse_at(error, text.line, "found %s, expected %s",
                     text_ended(&text) ? "the end of the line" : text_excerpt(text).text, expected);
}

static bool check_verb(bool ordered, enum verb verb, struct text line, struct error *error)
{
    if (verb == VERBS)
        return refuse_step(line, error,
                           ordered
                               ? "put KEY VALUE, get KEY, erase KEY, next KEY, scan KEY COUNT or a # comment"
                               : "put KEY VALUE, get KEY, erase KEY, sum or a # comment");
    if (ordered ? verb == VERB_SUM : verb == VERB_NEXT || verb == VERB_SCAN)
        return refuse_at(error, line.line, "'%s' is only for %s", map_verb_words[verb],
                         ordered ? "hash-map" : "ordered-map");
    return true;
}

/* Reads what follows the verb, but for the key. */
static bool read_value(enum verb verb, struct text line, uint64_t *value, struct error *error)
{
    if (verb < VERB_SUM && text_ended(&line))
        return refuse_step(line, error, "a key");
    take_word(&line);
    if (verb == VERB_PUT || verb == VERB_SCAN) {
        const struct text word = take_word(&line);
        if (!plain_integer(word, value))
            return refuse_step(word, error, "a plain integer of 64 bits after the key");
        if (verb == VERB_SCAN && (*value == 0 || *word.at == '-'))
            return refuse_step(word, error, "a count of at least 1");
    }
    return text_ended(&line) || refuse_step(line, error, "the end of the line");
}

static bool read_verbs(bool ordered, struct text text, struct trace_builder *builder, struct error *error)
{
    size_t episodes = 1;
    for (struct text line; next_step(&text, &line);) {
        const enum verb verb = take_verb(&line);
        uint64_t value = 0;
        if (!check_verb(ordered, verb, line, error) || !read_value(verb, line, &value, error))
            return false;
        if (verb == VERB_NEW && ++episodes > MOST_EPISODES)
            return refuse_at(error, line.line, "there are more maps than the limit of %d", MOST_EPISODES);
        if (builder->verbs.size == MOST_KEYS)
            return refuse_at(error, line.line, "there are more operations than the limit of %d", MOST_KEYS);
        trace_add(builder, verb, (struct key){0}, value);
    }
    return true;
}

/* Gives each step that takes a key the next of `keys`, and the builder their pool. */
static void deal_keys(struct keys *keys, struct trace_builder *builder)
{
    const uint64_t *word = keys->words.data;
    for (size_t step = 0; step < builder->verbs.size; step++)
        if (((const uint8_t *)builder->verbs.data)[step] < VERB_SUM)
            ((uint64_t *)builder->keys.words.data)[step] = *word++;
    builder->keys.kind = keys->kind;
    builder->keys.pool = keys->pool;
    keys->pool = (struct buffer){0};
}

static bool read_steps(bool ordered, struct text text, struct trace_builder *builder, struct keys *keys,
                       struct error *error)
{
    const struct census census = take_census(text);
    if (is_trace(census)) {
        if (read_verbs(ordered, text, builder, error))
            return keys_read(text, next_key, keys, error);
        /* More lines could yet show that it is a list. */
        if (census.operations + census.others < LINES_THAT_DECIDE)
            error->kind = ERROR_CUT_SHORT;
        return false;
    }
    if (!keys_read_list(text, keys, error))
        return false;
    for (size_t index = 0; index < keys_count(keys); index++)
        trace_mark(builder, VERB_COUNT);
    return true;
}

bool map_read(bool ordered, struct text text, struct buffer *instance, struct error *error)
{
    struct trace_builder builder = {0};
    struct keys keys = {0};
    const bool valid = read_steps(ordered, text, &builder, &keys, error);
    if (valid && !builder.failed)
        deal_keys(&keys, &builder);
    keys_free(&keys);
    builder.failed = builder.failed || !valid;
    return trace_finish(&builder, instance) || (valid && refuse_memory(error));
}
