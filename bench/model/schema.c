#include "bench/model/schema.h"

#include <string.h>

#define MEMBER(record, member, kind)                                                                         \
    .key = #member, .type = FIELD_##kind, .offset = offsetof(struct record, member)
#define OPTIONAL(record, member, kind)                                                                       \
    {                                                                                                        \
        MEMBER(record, member, kind)                                                                         \
    }
#define REQUIRED(record, member, kind)                                                                       \
    {                                                                                                        \
        MEMBER(record, member, kind), .required = true                                                       \
    }
#define LIST(name, record, member, count, ...)                                                               \
    {                                                                                                        \
        .key = name, .type = FIELD_LIST, .offset = offsetof(struct record, member),                          \
        .count_offset = offsetof(struct record, count),                                                      \
        .item_size = sizeof *((struct record *)NULL)->member, .item = &(const struct field)                  \
        {                                                                                                    \
            .key = name, __VA_ARGS__                                                                         \
        }                                                                                                    \
    }
#define RECORDS(record, member, count, table)                                                                \
    LIST(#member, record, member, count, .type = FIELD_RECORD, .fields = (table))
#define TEXTS(record, member, count) LIST(#member, record, member, count, .type = FIELD_TEXT)
/* For a member that is a struct of `count` and `items`. */
// NOLINTBEGIN(bugprone-macro-parentheses): offsetof takes the names of members
#define ITEMS(record, member, table)                                                                         \
    LIST(#member, record, member.items, member.count, .type = FIELD_RECORD, .fields = (table))
// NOLINTEND(bugprone-macro-parentheses)

static const struct field failure_fields[] = {
    {MEMBER(failure, input, TEXT), .has_lines = true},
    OPTIONAL(failure, path, TEXT),
    {MEMBER(failure, expected, TEXT), .has_lines = true},
    {MEMBER(failure, actual, TEXT), .has_lines = true},
    OPTIONAL(failure, command, TEXT),
    OPTIONAL(failure, size, COUNT),
    OPTIONAL(failure, first_size, COUNT),
    {NULL},
};

static const struct field label_fields[] = {
    REQUIRED(label, name, TEXT),
    REQUIRED(label, value, TEXT),
    {NULL},
};

static const struct field counter_fields[] = {
    REQUIRED(counter, name, TEXT),
    REQUIRED(counter, value, NUMBER),
    {NULL},
};

static const struct field entry_fields[] = {
    REQUIRED(entry, implementation, TEXT),
    OPTIONAL(entry, allocator, TEXT),
    OPTIONAL(entry, with, TEXT),
    ITEMS(entry, labels, label_fields),
    OPTIONAL(entry, family, TEXT),
    REQUIRED(entry, status, STATUS),
    OPTIONAL(entry, reason, TEXT),
    OPTIONAL(entry, note, TEXT),
    OPTIONAL(entry, failed_early, FLAG),
    OPTIONAL(entry, too_slow, FLAG),
    OPTIONAL(entry, estimate_ns, FIGURE),
    OPTIONAL(entry, gated_against, TEXT),
    OPTIONAL(entry, missing_from, TEXT),
    OPTIONAL(entry, on_baseline_side, FLAG),
    OPTIONAL(entry, calls, OBSERVATIONS),
    OPTIONAL(entry, observed, METRICS),
    OPTIONAL(entry, slowest_input, TEXT),
    OPTIONAL(entry, answer_hash, TEXT),
    RECORDS(entry, counters, counter_count, counter_fields),
    {MEMBER(entry, failure, RECORD), .fields = failure_fields},
    {NULL},
};

static const struct field why_line_fields[] = {
    REQUIRED(why_line, function, TEXT), REQUIRED(why_line, file, TEXT), REQUIRED(why_line, line, COUNT),
    OPTIONAL(why_line, source, TEXT),   REQUIRED(why_line, ns, FIGURE), {NULL},
};

static const struct field why_side_fields[] = {
    REQUIRED(why_side, implementation, TEXT), OPTIONAL(why_side, allocator, TEXT),
    OPTIONAL(why_side, samples, COUNT),       RECORDS(why_side, lines, line_count, why_line_fields),
    OPTIONAL(why_side, instructions, FIGURE), OPTIONAL(why_side, mispredictions, FIGURE),
    OPTIONAL(why_side, cache_misses, FIGURE), {NULL},
};

static const struct field why_row_fields[] = {
    OPTIONAL(why_row, function, TEXT),   REQUIRED(why_row, ns, FIGURE),
    REQUIRED(why_row, other_ns, FIGURE), REQUIRED(why_row, low_ns, NUMBER),
    REQUIRED(why_row, high_ns, NUMBER),  {NULL},
};

static const struct field why_fields[] = {
    RECORDS(why, sides, side_count, why_side_fields),
    RECORDS(why, rows, row_count, why_row_fields),
    OPTIONAL(why, chosen_among, COUNT),
    {NULL},
};

static const struct field race_fields[] = {
    REQUIRED(race, index, COUNT),
    REQUIRED(race, kind, TEXT),
    REQUIRED(race, problem, TEXT),
    OPTIONAL(race, variant, TEXT),
    REQUIRED(race, workload, TEXT),
    OPTIONAL(race, from_file, FLAG),
    REQUIRED(race, size, COUNT),
    ITEMS(race, labels, label_fields),
    OPTIONAL(race, control, FLAG),
    REQUIRED(race, pool_size, COUNT),
    REQUIRED(race, input_hash, TEXT),
    OPTIONAL(race, repeated, FLAG),
    OPTIONAL(race, wall_clock, FLAG),
    OPTIONAL(race, totals, FLAG),
    OPTIONAL(race, operations, FIGURE),
    OPTIONAL(race, note, TEXT),
    OPTIONAL(race, baseline, TEXT),
    OPTIONAL(race, scored_instances, COUNT),
    OPTIONAL(race, score_bound, FIGURE),
    OPTIONAL(race, score_limit, FIGURE),
    REQUIRED(race, seconds, FIGURE),
    RECORDS(race, entries, entry_count, entry_fields),
    {MEMBER(race, why, RECORD), .fields = why_fields},
    {NULL},
};

static const struct field implementation_fields[] = {
    REQUIRED(implementation_note, name, TEXT),
    OPTIONAL(implementation_note, idea, TEXT),
    OPTIONAL(implementation_note, cost, TEXT),
    OPTIONAL(implementation_note, table_bytes, COUNT),
    REQUIRED(implementation_note, place, COUNT),
    OPTIONAL(implementation_note, tuned, FLAG),
    OPTIONAL(implementation_note, prepares, FLAG),
    OPTIONAL(implementation_note, built_in, FLAG),
    OPTIONAL(implementation_note, compiler, TEXT),
    OPTIONAL(implementation_note, traits, TEXT),
    OPTIONAL(implementation_note, library, TEXT),
    OPTIONAL(implementation_note, library_version, TEXT),
    OPTIONAL(implementation_note, standard, FLAG),
    OPTIONAL(implementation_note, prebuilt, FLAG),
    {NULL},
};

static const struct field workload_fields[] = {
    REQUIRED(workload_note, name, TEXT),
    OPTIONAL(workload_note, shape, TEXT),
    OPTIONAL(workload_note, exposes, TEXT),
    OPTIONAL(workload_note, settings, TEXT),
    OPTIONAL(workload_note, unranked, FLAG),
    OPTIONAL(workload_note, keys, TEXT),
    {NULL},
};

static const struct field headline_fields[] = {
    REQUIRED(headline_note, challenger, TEXT),
    REQUIRED(headline_note, against, TEXT),
    OPTIONAL(headline_note, leads, FLAG),
    OPTIONAL(headline_note, question, TEXT),
    {NULL},
};

static const struct field absent_fields[] = {
    REQUIRED(absent_library, name, TEXT),
    OPTIONAL(absent_library, package, TEXT),
    {NULL},
};

static const struct field problem_fields[] = {
    REQUIRED(problem_note, name, TEXT),
    OPTIONAL(problem_note, title, TEXT),
    OPTIONAL(problem_note, summary, TEXT),
    OPTIONAL(problem_note, item, TEXT),
    OPTIONAL(problem_note, items, TEXT),
    OPTIONAL(problem_note, score, TEXT),
    OPTIONAL(problem_note, judge_size, COUNT),
    OPTIONAL(problem_note, has_check, FLAG),
    OPTIONAL(problem_note, counts_bytes, FLAG),
    OPTIONAL(problem_note, advises_libraries, FLAG),
    RECORDS(problem_note, headlines, headline_count, headline_fields),
    RECORDS(problem_note, workloads, workload_count, workload_fields),
    RECORDS(problem_note, implementations, implementation_count, implementation_fields),
    RECORDS(problem_note, absent, absent_count, absent_fields),
    {NULL},
};

static const struct field machine_fields[] = {
    OPTIONAL(machine, processor, TEXT),
    OPTIONAL(machine, cores, COUNT),
    REQUIRED(machine, memory_bytes, WIDE),
    OPTIONAL(machine, system, TEXT),
    OPTIONAL(machine, isa, TEXT),
    OPTIONAL(machine, load, FIGURE),
    OPTIONAL(machine, governor, TEXT),
    OPTIONAL(machine, power, TEXT),
    OPTIONAL(machine, huge_pages, TEXT),
    OPTIONAL(machine, core_kind, TEXT),
    {NULL},
};

static const struct field build_fields[] = {
    OPTIONAL(build, version, TEXT),
    OPTIONAL(build, commit, TEXT),
    OPTIONAL(build, compiler, TEXT),
    OPTIONAL(build, flags, TEXT),
    {MEMBER(build, user_builds, TEXT), .has_lines = true},
    OPTIONAL(build, allocator_settings, TEXT),
    OPTIONAL(build, hash, TEXT),
    {NULL},
};

static const struct field limit_fields[] = {
    REQUIRED(limit, metric, TEXT),
    REQUIRED(limit, percent, FIGURE),
    {NULL},
};

static const struct field gate_fields[] = {
    RECORDS(gate, limits, count, limit_fields),
    OPTIONAL(gate, allows_unsure, FLAG),
    {NULL},
};

static const struct field dimension_fields[] = {
    REQUIRED(dimension, name, TEXT),
    TEXTS(dimension, values, value_count),
    {NULL},
};

static const struct field shard_fields[] = {
    OPTIONAL(shard, number, COUNT),
    OPTIONAL(shard, count, COUNT),
    OPTIONAL(shard, whole_races, COUNT),
    {NULL},
};

static const struct field revision_fields[] = {
    REQUIRED(revision, name, TEXT),
    OPTIONAL(revision, commit, TEXT),
    OPTIONAL(revision, subject, TEXT),
    {NULL},
};

static const struct field header_fields[] = {
    REQUIRED(run_header, started, TEXT),
    REQUIRED(run_header, command, TEXT),
    REQUIRED(run_header, profile, TEXT),
    REQUIRED(run_header, seed, WIDE),
    {MEMBER(run_header, machine, RECORD), .required = true, .fields = machine_fields},
    {MEMBER(run_header, build, RECORD), .required = true, .fields = build_fields},
    TEXTS(run_header, arguments, argument_count),
    REQUIRED(run_header, plan_hash, TEXT),
    REQUIRED(run_header, planned_races, COUNT),
    {MEMBER(run_header, shard, RECORD), .fields = shard_fields},
    OPTIONAL(run_header, began_in, TEXT),
    {MEMBER(run_header, gate, RECORD), .fields = gate_fields},
    OPTIONAL(run_header, entry_cores, COUNT),
    ITEMS(run_header, dimensions, dimension_fields),
    ITEMS(run_header, revisions, revision_fields),
    TEXTS(run_header, warnings, warning_count),
    RECORDS(run_header, problems, problem_count, problem_fields),
    {NULL},
};

const struct field header_schema = {.key = "header", .type = FIELD_RECORD, .fields = header_fields};
const struct field race_schema = {.key = "race", .type = FIELD_RECORD, .fields = race_fields};
const struct field entry_schema = {.key = "entry", .type = FIELD_RECORD, .fields = entry_fields};

struct field metric_field(const struct field *metrics, enum metric metric)
{
    return (struct field){.key = metric_rows[metric].key,
                          .type = FIELD_OBSERVATIONS,
                          .is_single = metric_rows[metric].summary == SUMMARY_EXACT,
                          .offset = metrics->offset + metric * sizeof(struct observations)};
}

// NOLINTNEXTLINE(misc-no-recursion): the depth is the schema's
void field_clear(const struct field *field, void *record)
{
    void *const member = (char *)record + field->offset;
    if (field->type == FIELD_TEXT)
        *(const char **)member = "";
    else if (field->type == FIELD_FIGURE)
        *(double *)member = NOT_MEASURED;
    else if (field->type == FIELD_RECORD)
        for (const struct field *inner = field->fields; inner->key; inner++)
            field_clear(inner, member);
}

const char *field_text(const struct field *field, const void *record)
{
    const char *const text = field_items(field, record);
    return text ? text : "";
}

size_t field_count(const struct field *field, const void *record)
{
    return *(const size_t *)((const char *)record + field->count_offset);
}

const char *field_items(const struct field *field, const void *record)
{
    const char *items;
    memcpy((void *)&items, (const char *)record + field->offset, sizeof items);
    return items;
}
