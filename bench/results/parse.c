#include "bench/results/parse.h"

#include "bench/results/decode.h"
#include "bench/results/memory.h"
#include "bench/results/store.h"
#include "impl/core/buffer.h"

#include <string.h>

struct parser {
    struct run *run;
    struct buffer races;
    /* JSON objects, used as sets of names. */
    json_t *problems;
    json_t *indexes;
};

/* Adds the `size` bytes at `key` to a set; `twice` is the message if they are there already. */
static bool add_once(json_t *set, const void *key, size_t size, const char *twice, struct error *error)
{
    if (json_object_getn(set, key, size))
        return refuse(error, "%s", twice);
    return json_object_setn_new_nocheck(set, key, size, json_null()) == 0 || refuse_memory(error);
}

static bool check_entry(const struct entry *entry, json_t *seen, struct error *error)
{
    if (status_is_timed(entry->status) != (entry->samples > 0))
        return refuse(error, "an entry with status '%s' has %s", status_name(entry->status),
                      entry->samples ? "times" : "no times");
    struct buffer key = {0};
    const bool fine = buffer_append(&key, entry->implementation, strlen(entry->implementation) + 1) &&
                              buffer_append(&key, entry->allocator, strlen(entry->allocator) + 1)
                          ? add_once(seen, key.data, key.size, "an entry appears twice in this race", error)
                          : refuse_memory(error);
    buffer_free(&key);
    return fine;
}

static bool check_race(struct parser *parser, const struct race *race, struct error *error)
{
    const size_t planned = parser->run->header.planned_races;
    if (race->index >= planned)
        return refuse(error, "race %zu is not among the %zu planned", race->index, planned);
    if (!json_object_get(parser->problems, race->problem))
        return refuse(error, "the header does not describe this race's problem");
    json_t *const seen = json_object();
    bool fine = add_once(parser->indexes, &race->index, sizeof race->index, "this race appears twice", error);
    for (size_t at = 0; fine && at < race->entry_count; at++)
        fine = check_entry(&race->entries[at], seen, error);
    json_decref(seen);
    return fine;
}

static bool take_race(struct parser *parser, const json_t *value, struct error *error)
{
    struct race race = {0};
    if (json_object_get(value, "format"))
        return refuse(error, "a second run starts here");
    return decode(&race_schema, value, &race, &parser->run->memory, error) &&
           check_race(parser, &race, error) &&
           (buffer_append(&parser->races, &race, sizeof race) || refuse_memory(error));
}

static bool take_header(struct parser *parser, const json_t *value, struct error *error)
{
    struct run_header *const header = &parser->run->header;
    if (json_integer_value(json_object_get(value, "version")) != FORMAT_VERSION)
        return refuse(error, "'version' should hold %d", FORMAT_VERSION);
    if (!decode(&header_schema, value, header, &parser->run->memory, error))
        return false;
    for (size_t at = 0; at < header->problem_count; at++) {
        const char *const name = header->problems[at].name;
        if (!add_once(parser->problems, name, strlen(name), "a problem is described twice", error))
            return false;
    }
    return true;
}

/* Always false. Says that what `error` describes is damage, and where. */
static bool blame_line(uint64_t line, struct error *error)
{
    if (error->kind == ERROR_INVALID)
        error_set(error, ERROR_INVALID, line, "the file is damaged: %s", error->message);
    return false;
}

struct line {
    json_t *value; /* NULL if it is not JSON */
    uint64_t number;
    bool unfinished; /* its writer stopped before the line end; the value may be whole even so */
};

/* Takes a line that is not blank. False: out of memory. */
static bool take_line(struct text *text, struct line *line, struct error *error)
{
    const struct text bytes = text_take_line(text);
    const size_t length = (size_t)(bytes.end - bytes.at);
    const size_t mark = strlen(TORN_MARK);
    line->number = bytes.line;
    line->unfinished =
        bytes.end == text->end || (length >= mark && memcmp(bytes.end - mark, TORN_MARK, mark) == 0);
    json_error_t failure = {0};
    line->value = json_loadb(
        bytes.at, length, JSON_REJECT_DUPLICATES | (line->unfinished ? JSON_DISABLE_EOF_CHECK : 0), &failure);
    text_skip_space(text);
    /* Jansson leaves the text empty when some of its allocations fail. */
    return line->value || (failure.text[0] && json_error_code(&failure) != json_error_out_of_memory) ||
           refuse_memory(error);
}

static bool check_format(const struct line *line, bool starts_like_ours, struct error *error)
{
    const char *const format = json_string_value(json_object_get(line->value, "format"));
    const json_int_t version = json_integer_value(json_object_get(line->value, "version"));
    if (!line->value && starts_like_ours)
        return refuse_at(error, line->number, "the file is damaged: its header is %s",
                         line->unfinished ? "cut short" : "not valid JSON");
    if (!format || strcmp(format, FORMAT_NAME) != 0)
        return refuse_at(error, line->number, "not a cranebench run, or a damaged one: it lacks the header");
    if (version > FORMAT_VERSION)
        return refuse_at(
            error, line->number,
            "the file has format version %lld, newer than this program's %d; use a newer cranebench", version,
            FORMAT_VERSION);
    return true;
}

static bool parse_header(struct parser *parser, struct text *text, struct error *error)
{
    text_skip_space(text);
    if (text_ended(text))
        return refuse(error, "the file is empty: it is damaged, or its run stopped before storing anything");
    struct text start = *text;
    const bool starts_like_ours = text_skip_word(&start, "{\"format\":\"" FORMAT_NAME);
    struct line line = {0};
    const bool fine = take_line(text, &line, error) && check_format(&line, starts_like_ours, error) &&
                      (take_header(parser, line.value, error) || blame_line(line.number, error));
    json_decref(line.value);
    return fine;
}

static bool parse_races(struct parser *parser, struct text *text, struct error *error)
{
    while (!text_ended(text)) {
        struct line line = {0};
        if (!take_line(text, &line, error))
            return false;
        parser->run->torn = !line.value;
        const bool fine = line.value ? take_race(parser, line.value, error)
                                     : line.unfinished || refuse(error, "this line is not valid JSON");
        json_decref(line.value);
        if (!fine)
            return blame_line(line.number, error);
    }
    return true;
}

static bool keep_races(const struct parser *parser, struct error *error)
{
    struct run *const run = parser->run;
    run->race_count = parser->races.size / sizeof *run->races;
    run->races = run_memory_take(&run->memory, run->race_count, sizeof *run->races);
    if (!run->races)
        return refuse_memory(error);
    if (run->race_count > 0)
        memcpy(run->races, parser->races.data, parser->races.size);
    return true;
}

bool run_parse(struct text text, struct run *run, struct error *error)
{
    *run = (struct run){.folder = ""};
    /* Adding to a set that could not be made fails as running out of memory does. */
    struct parser parser = {.run = run, .problems = json_object(), .indexes = json_object()};
    const bool parsed = parse_header(&parser, &text, error) && parse_races(&parser, &text, error) &&
                        keep_races(&parser, error);
    buffer_free(&parser.races);
    json_decref(parser.problems);
    json_decref(parser.indexes);
    if (!parsed)
        run_free(run);
    return parsed;
}

void run_free(struct run *run)
{
    run_memory_free(run->memory);
    *run = (struct run){0};
}
