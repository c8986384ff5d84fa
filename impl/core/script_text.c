/* Scripts and their answers as text. */
#include "impl/core/keys.h"
#include "impl/core/script.h"
#include "impl/core/words.h"

#include <inttypes.h>
#include <stdlib.h>

static const uint64_t top_bit = UINT64_C(1) << 63;

struct reader {
    const struct script_grammar *grammar;
    struct script_draft draft;
    size_t held;
    size_t lines;
    bool started;
    bool high; /* a value is too large to be signed */
    struct error *error;
};

static struct text take_word(struct text *line)
{
    text_skip_blanks(line);
    struct text word = *line;
    for (struct text ahead = *line; !text_ended(&ahead) && text_skip_blank(&ahead) < 0; *line = ahead)
        ahead.at++;
    word.end = line->at;
    text_skip_blanks(line);
    return word;
}

static bool is_word(struct text word, const char *wanted)
{
    return wanted && text_skip_word(&word, wanted) && text_ended(&word);
}

/* A negative one wraps round. */
static bool take_integer(struct text *line, uint64_t *value, struct error *error)
{
    const struct text before = *line;
    return plain_integer(take_word(line), value) ||
           refuse_at(error, before.line, "found %s, expected a plain 64-bit integer",
                     text_excerpt(before).text);
}

static bool take_value(struct reader *reader, struct text *line, uint64_t *value)
{
    const char *const start = line->at;
    if (!take_integer(line, value, reader->error))
        return false;
    if (*start == '-')
        reader->draft.sign_bit = top_bit;
    else if (*value >= top_bit)
        reader->high = true;
    return !(reader->high && reader->draft.sign_bit) ||
           refuse_at(reader->error, line->line,
                     "no 64-bit type holds both the negative numbers and those above %" PRId64, INT64_MAX);
}

static bool read_step(struct reader *reader, unsigned which, struct text *line)
{
    const struct script_verb *const verb = &reader->grammar->verbs[which];
    uint64_t index = 0;
    uint64_t value = 0;
    if (verb->has_index && !take_integer(line, &index, reader->error))
        return false;
    if (verb->has_value && !take_value(reader, line, &value))
        return false;
    if (!script_allows(reader->grammar, which, reader->held))
        return refuse_at(reader->error, line->line, "'%s' needs an item, and none is held", verb->word);
    if (index > MOST_KEYS ||
        !script_allows(reader->grammar, (uint32_t)index << SCRIPT_VERB_BITS | which, reader->held))
        return refuse_at(reader->error, line->line, "the index of '%s' must be from 0 to %zu here",
                         verb->word, reader->held - (verb->growth <= 0));
    script_step(&reader->draft, which, index, value);
    reader->held += (size_t)verb->growth;
    return true;
}

static bool read_mode(struct reader *reader, struct text *line)
{
    const struct text word = take_word(line);
    const char *const *const modes = reader->grammar->modes;
    for (unsigned mode = 0; mode < SCRIPT_MODES; mode++)
        if (is_word(word, modes[mode])) {
            reader->draft.modes |= 1U << mode;
            return true;
        }
    return refuse_at(reader->error, word.line, "found %s, expected the mode %s%s%s", text_excerpt(word).text,
                     modes[0], modes[1] ? " or " : "", modes[1] ? modes[1] : "");
}

static bool refuse_line(const struct reader *reader, struct text line, bool could_hold)
{
    char words[128] = "";
    size_t length = 0;
    for (const struct script_verb *verb = reader->grammar->verbs; verb->word; verb++)
        length +=
            (size_t)snprintf(words + length, sizeof words - length, "%s%s%s%s", length ? ", " : "",
                             verb->word, verb->has_index ? " INDEX" : "", verb->has_value ? " NUMBER" : "");
    return refuse_at(reader->error, line.line, "found %s, expected %sone of: %s", text_excerpt(line).text,
                     could_hold ? "a plain 64-bit integer or " : "", words);
}

static bool read_words(struct reader *reader, struct text *line)
{
    struct text whole = *line;
    const struct text word = take_word(line);
    for (unsigned verb = 0; verb < SCRIPT_VERBS; verb++)
        if (is_word(word, reader->grammar->verbs[verb].word))
            return read_step(reader, verb, line);
    if (reader->grammar->modes[0] && is_word(word, "mode"))
        return read_mode(reader, line);
    if (!reader->started && is_word(word, "start")) {
        script_start_clock(&reader->draft);
        reader->started = true;
        return true;
    }
    const bool could_hold = !reader->started && reader->draft.codes.size == 0;
    uint64_t value = 0;
    if (!could_hold || !strchr("+-.0123456789", *word.at))
        return refuse_line(reader, whole, could_hold);
    if (!take_value(reader, &whole, &value))
        return false;
    script_hold(&reader->draft, value);
    reader->held++;
    return true;
}

static bool read_line(struct reader *reader, struct text line)
{
    text_skip_blanks(&line);
    if (text_ended(&line) || *line.at == '#')
        return true;
    /* The most that `gen` prints: an item is held, or else added and removed. */
    if (++reader->lines > 3 * (size_t)MOST_KEYS || reader->held > MOST_KEYS)
        return refuse_at(reader->error, line.line, "there are more items or steps than the limit of %d",
                         MOST_KEYS);
    return read_words(reader, &line) &&
           (text_ended(&line) || refuse_at(reader->error, line.line, "found %s, expected the end of the line",
                                           text_excerpt(line).text));
}

/* A line that begins with a word of the grammar is no title, and nor is what may be a misspelt step: a word
 * and then only numbers. */
static bool could_be_data(const struct script_grammar *grammar, struct text line)
{
    struct text word = take_word(&line);
    for (const char *at = word.at + 1; at < word.end; at++)
        if (strchr(",;:=(", *at))
            word.end = at;
    for (unsigned verb = 0; verb < SCRIPT_VERBS; verb++)
        if (is_word(word, grammar->verbs[verb].word))
            return true;
    if (is_word(word, "mode") || is_word(word, "start"))
        return true;
    if (*word.at == '#' || text_ended(&line))
        return false;
    for (uint64_t number; !text_ended(&line); text_skip_blanks(&line)) {
        text_skip_word(&line, "-");
        if (!text_take_number(&line, &number))
            return false;
    }
    return true;
}

static void skip_title(const struct script_grammar *grammar, struct text *text)
{
    struct text below = *text;
    text_skip_title(&below, NULL);
    for (text_skip_blank_lines(text); text->at < below.at; text_skip_blank_lines(text)) {
        struct text rest = *text;
        if (could_be_data(grammar, text_take_line(&rest)))
            return;
        *text = rest;
    }
}

static int compare_values(const void *first, const void *second, void *sign_bit)
{
    const uint64_t left = *(const uint64_t *)first ^ *(const uint64_t *)sign_bit;
    const uint64_t right = *(const uint64_t *)second ^ *(const uint64_t *)sign_bit;
    return (left > right) - (left < right);
}

static bool read_draft(struct reader *reader, struct text text)
{
    struct script_draft *const draft = &reader->draft;
    skip_title(reader->grammar, &text);
    while (!text_ended(&text))
        if (!read_line(reader, text_take_line(&text)))
            return false;
    if (reader->grammar->sorts_held && draft->held.size > 0)
        qsort_r(draft->held.data, draft->held.size / sizeof(uint64_t), sizeof(uint64_t), compare_values,
                &draft->sign_bit);
    if (draft->codes.size == 0 && !reader->started)
        reader->grammar->complete_list(draft);
    return draft->out_of_memory || draft->codes.size / sizeof(uint32_t) > draft->untimed_steps ||
           refuse_cut_short(reader->error, text.line, "there is nothing to time; put %s on each line",
                            reader->started ? "a step after 'start'," : "an integer or a step");
}

bool script_read(const struct script_grammar *grammar, struct text text, struct buffer *instance,
                 struct error *error)
{
    struct reader reader = {.grammar = grammar, .error = error};
    const bool read = read_draft(&reader, text) &&
                      (script_finish(grammar, &reader.draft, instance) || refuse_memory(error));
    script_abandon(&reader.draft);
    return read;
}

static void write_value(const struct script *script, uint64_t value, FILE *stream)
{
    key_write(script->sign_bit ? KEYS_SIGNED : KEYS_UNSIGNED, NULL, value ^ script->sign_bit, stream);
}

void script_write(const struct script_grammar *grammar, const struct instance *instance, FILE *stream)
{
    const struct script *const script = script_of(instance);
    for (unsigned mode = 0; mode < SCRIPT_MODES; mode++)
        if (script->modes >> mode & 1)
            fprintf(stream, "mode %s\n", grammar->modes[mode]);
    for (size_t item = 0; item < script->held_count; item++) {
        write_value(script, script_held(script)[item], stream);
        fputc('\n', stream);
    }
    for (size_t step = 0; step < script->step_count; step++) {
        const uint32_t code = script_codes(script)[step];
        const struct script_verb *const verb = &grammar->verbs[script_verb(code)];
        if (step > 0 && step == script->untimed_steps)
            fputs("start\n", stream);
        fputs(verb->word, stream);
        if (verb->has_index)
            fprintf(stream, " %zu", script_index(code));
        if (verb->has_value) {
            fputc(' ', stream);
            write_value(script, script_values(script)[step], stream);
        }
        fputc('\n', stream);
    }
}

bool script_read_answer(struct text *text, const struct task *task, struct buffer *answer,
                        struct error *error)
{
    (void)task;
    text_skip_space(text);
    if (text_ended(text))
        return refuse_unexpected(*text, error, "the checksum");
    struct text rest = *text;
    struct text line = text_take_line(&rest);
    uint64_t sum = 0;
    const bool read = take_integer(&line, &sum, error);
    text->at = line.at;
    return read && (answer_number(answer, sum) == SOLVED || refuse_memory(error));
}

/* The answer is the output's last whole number. */
bool script_find_answer(struct text *output, const struct task *task, const struct buffer *expected,
                        struct buffer *answer, struct error *error)
{
    (void)task, (void)expected;
    uint64_t sum = 0;
    bool found = false;
    struct words words = {.rest = *output};
    for (struct word word; !words_ended(&words);)
        if (words_take(&words, &word) && word.is_number)
            found = word_count(&word, &sum);
    *output = words.rest;
    if (!found)
        return refuse(error, "the output does not end with the checksum, from 0 to 2^64 - 1");
    return answer_number(answer, sum) == SOLVED || refuse_memory(error);
}
