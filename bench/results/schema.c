#include "bench/results/schema.h"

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
#define LIST(record, member, count, ...)                                                                     \
    {                                                                                                        \
        MEMBER(record, member, LIST), .count_offset = offsetof(struct record, count),                        \
                                      .item_size = sizeof *((struct record *)NULL)->member,                  \
                                      .item = &(const struct field)                                          \
        {                                                                                                    \
            .key = #member, __VA_ARGS__                                                                      \
        }                                                                                                    \
    }
#define RECORDS(record, member, count, table)                                                                \
    LIST(record, member, count, .type = FIELD_RECORD, .fields = (table))
#define TEXTS(record, member, count) LIST(record, member, count, .type = FIELD_TEXT)

static const struct field entry_fields[] = {
    REQUIRED(entry, implementation, TEXT),
    OPTIONAL(entry, allocator, TEXT),
    REQUIRED(entry, status, STATUS),
    OPTIONAL(entry, reason, TEXT),
    OPTIONAL(entry, gated_against, TEXT),
    OPTIONAL(entry, instances, COUNT),
    {MEMBER(entry, time_ns, TIMES), .count_offset = offsetof(struct entry, samples)},
    OPTIONAL(entry, cpu_ns, FIGURE),
    OPTIONAL(entry, page_faults, FIGURE),
    OPTIONAL(entry, peak_bytes, TALLY),
    OPTIONAL(entry, allocations, TALLY),
    OPTIONAL(entry, held_bytes, TALLY),
    OPTIONAL(entry, prepared_bytes, TALLY),
    OPTIONAL(entry, resident_bytes, TALLY),
    OPTIONAL(entry, score, FIGURE),
    {NULL},
};

static const struct field race_fields[] = {
    REQUIRED(race, index, COUNT),
    REQUIRED(race, kind, KIND),
    REQUIRED(race, problem, TEXT),
    OPTIONAL(race, variant, TEXT),
    REQUIRED(race, workload, TEXT),
    OPTIONAL(race, from_file, FLAG),
    REQUIRED(race, size, COUNT),
    REQUIRED(race, pool_size, COUNT),
    REQUIRED(race, input_hash, TEXT),
    OPTIONAL(race, baseline, TEXT),
    OPTIONAL(race, scored_instances, COUNT),
    OPTIONAL(race, score_bound, FIGURE),
    OPTIONAL(race, score_limit, FIGURE),
    REQUIRED(race, seconds, FIGURE),
    RECORDS(race, entries, entry_count, entry_fields),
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
    {NULL},
};

static const struct field workload_fields[] = {
    REQUIRED(workload_note, name, TEXT),
    OPTIONAL(workload_note, shape, TEXT),
    OPTIONAL(workload_note, exposes, TEXT),
    {NULL},
};

static const struct field headline_fields[] = {
    REQUIRED(headline_note, challenger, TEXT),
    REQUIRED(headline_note, against, TEXT),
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
    RECORDS(problem_note, headlines, headline_count, headline_fields),
    RECORDS(problem_note, workloads, workload_count, workload_fields),
    RECORDS(problem_note, implementations, implementation_count, implementation_fields),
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
    {NULL},
};

static const struct field build_fields[] = {
    OPTIONAL(build, version, TEXT),     OPTIONAL(build, commit, TEXT),
    OPTIONAL(build, compiler, TEXT),    OPTIONAL(build, flags, TEXT),
    OPTIONAL(build, user_builds, TEXT), OPTIONAL(build, allocator_settings, TEXT),
    OPTIONAL(build, hash, TEXT),        {NULL},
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
    OPTIONAL(run_header, max_slowdown, FIGURE),
    TEXTS(run_header, warnings, warning_count),
    RECORDS(run_header, problems, problem_count, problem_fields),
    {NULL},
};

const struct field header_schema = {.key = "header", .type = FIELD_RECORD, .fields = header_fields};
const struct field race_schema = {.key = "race", .type = FIELD_RECORD, .fields = race_fields};
