#include "bench/cli/cli.h"

#include <inttypes.h>
#include <jansson.h>

static void print_workload(const struct workload *workload)
{
    say(stdout, "    %-16s %s%s%s%s", workload->name, or_empty(workload->shape),
        workload->exposes ? "; exposes " : "", or_empty(workload->exposes),
        workload->verify_only ? " [verify only]" : "");
    for (size_t index = 0; index < MOST_SETTINGS && workload->settings[index].key; index++) {
        const struct setting *const setting = &workload->settings[index];
        say(stdout, "    %-16s   --set %s=%" PRIu64 "  %s (%" PRIu64 " to %" PRIu64 ")", "", setting->key,
            setting->standard, or_empty(setting->about), setting->least, setting->most);
    }
}

static void print_implementation(struct arena *arena, const struct listed_problem *problem,
                                 const struct code *code)
{
    const struct implementation *const implementation = code->implementation;
    const struct library *const library = &implementation->library;
    struct string marks = string_new(arena);
    put_item(&marks, ", ", same_text(code->name, or_empty(problem->problem->baseline)) ? "baseline" : "");
    put_item(&marks, ", ",
             code == recommended_implementation(problem) && !problem->problem->advises_libraries
                 ? "recommended"
                 : "");
    put_item(&marks, ", ", implementation->tuned ? "tuned" : "");
    put_item(&marks, ", ", or_empty(library->name));
    put_item(&marks, " ", library->name ? or_empty(library->version) : "");
    if (implementation->max_size > 0)
        put_item(&marks, ", ",
                 format(arena, "up to %zu %s", implementation->max_size, problem_items(problem->problem)));
    say(stdout, "    %-16s %s%s%s%s%s%s", code->name, or_empty(implementation->idea),
        implementation->cost ? "; " : "", or_empty(implementation->cost), marks.length > 0 ? " [" : "",
        marks.text, marks.length > 0 ? "]" : "");
}

static void print_problem(struct arena *arena, const struct listed_problem *listed)
{
    const struct problem *const problem = listed->problem;
    say(stdout, "%s%s%s", problem->name, problem->title ? ": " : "", or_empty(problem->title));
    if (problem->summary)
        say(stdout, "  %s", problem->summary);
    say(stdout, problem->judge_size > 0 ? "  Size counts %s; the judge's is %zu." : "  Size counts %s.",
        problem_items(problem), problem->judge_size);
    struct string variants = string_new(arena);
    for (size_t index = 0; index < MOST_VARIANTS && problem->variants[index]; index++)
        put_item(&variants, ", ", problem->variants[index]);
    if (variants.length > 0)
        say(stdout, "  Variants: %s", variants.text);
    puts("  Workloads:");
    for (size_t index = 0; index < listed->workload_count; index++)
        print_workload(listed->workloads[index].workload);
    puts("  Implementations:");
    for (size_t index = 0; index < listed->implementation_count; index++)
        print_implementation(arena, listed, &listed->implementations[index]);
    for (size_t index = 0; index < listed->absent_count; index++)
        say(stdout, "  Not installed: %s (%s)", listed->absent[index].name, listed->absent[index].package);
}

/* Adds to an array, or frees it and gives NULL, which json_pack then refuses in its turn. */
static json_t *with_item(json_t *array, json_t *item)
{
    if (json_array_append_new(array, item) == 0)
        return array;
    json_decref(array);
    return NULL;
}

static json_t *workload_json(const struct workload *workload)
{
    json_t *settings = json_array();
    for (size_t index = 0; index < MOST_SETTINGS && workload->settings[index].key; index++) {
        const struct setting *const setting = &workload->settings[index];
        settings =
            with_item(settings, json_pack("{ss ss? sI sI sI}", "key", setting->key, "about", setting->about,
                                          "default", (json_int_t)setting->standard, "least",
                                          (json_int_t)setting->least, "most", (json_int_t)setting->most));
    }
    return json_pack("{ss ss? ss? so}", "name", workload->name, "shape", workload->shape, "exposes",
                     workload->exposes, "settings", settings);
}

static json_t *size_json(size_t size)
{
    return size > 0 ? json_integer((json_int_t)size) : json_null();
}

static json_t *implementation_json(const struct code *listed)
{
    const struct implementation *const implementation = listed->implementation;
    const struct library *const library = &implementation->library;
    return json_pack("{ss ss? ss? so sb sb so*}", "name", listed->name, "idea", implementation->idea, "cost",
                     implementation->cost, "max_size", size_json(implementation->max_size), "tuned",
                     implementation->tuned, "built_in", is_shipped(listed), "library",
                     library->name ? json_pack("{ss ss?}", "name", library->name, "version", library->version)
                                   : NULL);
}

static json_t *problem_json(const struct listed_problem *listed)
{
    const struct problem *const problem = listed->problem;
    const struct code *const recommended = recommended_implementation(listed);
    json_t *variants = json_array();
    json_t *workloads = json_array();
    json_t *checks = json_array();
    json_t *implementations = json_array();
    for (size_t index = 0; index < MOST_VARIANTS && problem->variants[index]; index++)
        variants = with_item(variants, json_string(problem->variants[index]));
    for (size_t index = 0; index < listed->workload_count; index++) {
        const struct workload *const workload = listed->workloads[index].workload;
        json_t **const list = workload->verify_only ? &checks : &workloads;
        *list = with_item(*list, workload_json(workload));
    }
    for (size_t index = 0; index < listed->implementation_count; index++)
        implementations = with_item(implementations, implementation_json(&listed->implementations[index]));
    return json_pack("{ss ss? ss? ss ss? so so ss? ss? so so so so}", "name", problem->name, "title",
                     problem->title, "summary", problem->summary, "size_counts", problem_items(problem),
                     "score", problem->score, "judge_size", size_json(problem->judge_size), "max_size",
                     size_json(problem->max_size), "baseline", problem->baseline, "recommended",
                     recommended ? recommended->name : NULL, "variants", variants, "workloads", workloads,
                     "verify_workloads", checks, "implementations", implementations);
}

static bool print_json(const struct listed_problem *problems, size_t count, struct error *error)
{
    json_t *array = json_array();
    for (size_t index = 0; index < count; index++)
        array = with_item(array, problem_json(&problems[index]));
    json_t *const document = json_pack("{so}", "problems", array);
    if (!document)
        return refuse(error, "cannot make JSON: a name or description is not UTF-8");
    json_dumpf(document, stdout, JSON_INDENT(2));
    putchar('\n');
    json_decref(document);
    return true;
}

static bool list(struct cli *cli)
{
    const bool one = cli->options.choices.operands.count > 0;
    if (!cli_load(cli) || (one && !named_problem(cli)) || !cli_load_libraries(cli))
        return false;
    const struct listed_problem *const problems = one ? named_problem(cli) : cli->catalogue.problems;
    const size_t count = one ? 1 : cli->catalogue.problem_count;
    if (cli->options.json)
        return print_json(problems, count, &cli->error);
    for (size_t index = 0; index < count; index++) {
        if (index > 0)
            putchar('\n');
        print_problem(cli->arena, &problems[index]);
    }
    return true;
}

const struct command list_command = {
    .name = "list",
    .operands = "[PROBLEM]",
    .most_operands = 1,
    .summary = "Show the problems, with their workloads and implementations",
    .example = "cranebench list stacks",
    .options = "json with",
    .run = list,
};
