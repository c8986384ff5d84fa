#include "bench/model/parse.h"

#include "bench/base/text.h"
#include "bench/model/decode.h"
#include "bench/model/upgrade.h"

static const double LEAST_TIME_NS = 1e-9;

struct parser {
    struct arena *arena;
    struct run *run;
    json_t *seen;  /* an object, used as a set of the names of problems, races and entries */
    json_t *value; /* of the current line; NULL if that is not JSON */
};

static void release_parser(void *object)
{
    const struct parser *const parser = object;
    json_decref(parser->seen);
    json_decref(parser->value);
}

/* `twice` is the message if the name has been seen already. */
static bool note_name(const struct parser *parser, const char *name, const char *twice, struct error *error)
{
    if (json_object_get(parser->seen, name))
        return refuse(error, "%s", twice);
    return json_object_set_new_nocheck(parser->seen, name, json_null()) == 0 || refuse_memory(error);
}

static bool check_entry(const struct parser *parser, const struct race *race, const struct entry *entry,
                        struct error *error)
{
    const size_t rounds = entry_rounds(entry);
    if (status_is_timed(entry->status) != (rounds > 0))
        return refuse(error, "an entry with status '%s' has %s", status_name(entry->status),
                      rounds > 0 ? "times" : "no times");
    bool counted = entry->calls.count == rounds;
    for (size_t round = 0; counted && round < rounds; round++)
        counted =
            entry->calls.values[round] >= 1 && entry->observed[METRIC_TIME].values[round] >= LEAST_TIME_NS;
    if (!counted)
        return refuse(error, "each round should have a time from 1e-9 and a count of 'calls' from 1");
    const char *const name = format(parser->arena, "entry %zu %zu %s%s", race->index,
                                    strlen(entry->allocator), entry->allocator, entry->implementation);
    return note_name(parser, name, "an entry appears twice in this race", error);
}

static bool check_race(const struct parser *parser, const struct race *race, struct error *error)
{
    const size_t planned = or_else(parser->run->header.shard.whole_races, parser->run->header.planned_races);
    if (!same_text(race->kind, KIND_IN_PROCESS) && !same_text(race->kind, KIND_PROCESSES) &&
        !same_text(race->kind, KIND_BENCHMARKS))
        return refuse(error, "'kind' should hold a kind of race");
    if (race->entry_count == 0)
        return refuse(error, "this race has no 'entries'");
    if (race->index >= planned)
        return refuse(error, "race %zu is not among the %zu planned", race->index, planned);
    if (!json_object_get(parser->seen, format(parser->arena, "problem %s", race->problem)))
        return refuse(error, "the header does not describe this race's problem");
    bool fine =
        note_name(parser, format(parser->arena, "race %zu", race->index), "this race appears twice", error);
    for (size_t at = 0; fine && at < race->entry_count; at++)
        fine = check_entry(parser, race, &race->entries[at], error);
    return fine;
}

static bool take_race(const struct parser *parser, struct error *error)
{
    struct run *const run = parser->run;
    if (json_object_get(parser->value, "format"))
        return refuse(error, "a second run starts here");
    struct race *const race = PUSH(parser->arena, run->races, run->race_count);
    upgrade_race(parser->arena, parser->value, run->header.version);
    return decode(parser->arena, &race_schema, parser->value, race, error) && check_race(parser, race, error);
}

static bool take_header(const struct parser *parser, struct error *error)
{
    struct run_header *const header = &parser->run->header;
    const json_int_t version = json_integer_value(json_object_get(parser->value, "version"));
    if (version < 1)
        return refuse(error, "'version' should hold a number from 1 to %d", FORMAT_VERSION);
    header->version = (size_t)version;
    upgrade_header(parser->arena, parser->value, header->version);
    bool fine = decode(parser->arena, &header_schema, parser->value, header, error);
    if (fine && (header->shard.number > header->shard.count || header->shard.count > MOST_SHARDS))
        return refuse(error, "'shard' should hold a number up to its count, and a count up to %d",
                      MOST_SHARDS);
    for (size_t at = 0; fine && at < header->gate.count; at++)
        fine = find_metric(header->gate.limits[at].metric) < METRICS ||
               refuse(error, "the gate names no metric");
    for (size_t at = 0; fine && at < header->problem_count; at++)
        fine = note_name(parser, format(parser->arena, "problem %s", header->problems[at].name),
                         "a problem is described twice", error);
    return fine;
}

/* Always false. Says that what `error` describes is damage, and where. */
static bool blame_line(uint64_t line, struct error *error)
{
    if (error->kind == ERROR_INVALID)
        error_set(error, ERROR_INVALID, line, "the file is damaged: %s", error->message);
    return false;
}

struct line {
    uint64_t number;
    bool unfinished; /* its writer stopped before the line end; the value may be whole even so */
};

/* Reads the next line, which is not blank, into the parser's value. False: out of memory. */
static bool load_line(struct parser *parser, struct text *text, struct line *line, struct error *error)
{
    const struct text bytes = text_take_line(text);
    const size_t length = (size_t)(bytes.end - bytes.at);
    const size_t mark = strlen(TORN_MARK);
    line->number = bytes.line;
    line->unfinished =
        bytes.end == text->end || (length >= mark && memcmp(bytes.end - mark, TORN_MARK, mark) == 0);
    json_error_t failure = {0};
    json_decref(parser->value);
    parser->value = json_loadb(
        bytes.at, length, JSON_REJECT_DUPLICATES | (line->unfinished ? JSON_DISABLE_EOF_CHECK : 0), &failure);
    text_skip_space(text);
    /* Jansson leaves the text empty when some of its allocations fail. */
    return parser->value || (failure.text[0] && json_error_code(&failure) != json_error_out_of_memory) ||
           refuse_memory(error);
}

static bool check_format(const struct parser *parser, const struct line *line, bool starts_like_ours,
                         struct error *error)
{
    const char *const name = json_string_value(json_object_get(parser->value, "format"));
    const json_int_t version = json_integer_value(json_object_get(parser->value, "version"));
    if (!parser->value && starts_like_ours)
        return refuse_at(error, line->number, "the file is damaged: its header is %s",
                         line->unfinished ? "cut short" : "not valid JSON");
    if (!name || !same_text(name, FORMAT_NAME))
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
    return load_line(parser, text, &line, error) && check_format(parser, &line, starts_like_ours, error) &&
           (take_header(parser, error) || blame_line(line.number, error));
}

static bool parse_races(struct parser *parser, struct text *text, struct error *error)
{
    while (!text_ended(text)) {
        struct line line = {0};
        if (!load_line(parser, text, &line, error))
            return false;
        parser->run->torn = !parser->value;
        const bool fine = parser->value ? take_race(parser, error)
                                        : line.unfinished || refuse(error, "this line is not valid JSON");
        if (!fine)
            return blame_line(line.number, error);
    }
    return true;
}

bool run_parse(struct arena *arena, struct text text, struct run *run, struct error *error)
{
    *run = (struct run){.folder = "", .races = NEW(arena, struct race, 0)};
    struct parser *const parser = NEW(arena, struct parser, 1);
    arena_defer(arena, release_parser, parser);
    /* Adding to a set that could not be made fails as running out of memory does. */
    *parser = (struct parser){.arena = arena, .run = run, .seen = json_object()};
    return parse_header(parser, &text, error) && parse_races(parser, &text, error);
}
