#include "bench/cli/revisions.h"

#include "bench/kinds/revisions/commits.h"
#include "bench/kinds/revisions/own_code.h"

bool open_project(struct cli *cli)
{
    const struct choices *const choices = &cli->options.choices;
    if (choices->with.count + choices->programs.count == 0)
        return refuse(&cli->error, "racing revisions needs code of yours: add --with, --program or --gbench");
    if (choices->input_as.count + choices->output_as.count > 0)
        return refuse(&cli->error, "--input-as and --output-as do not go with revisions; use {input}");
    cli->project = NEW(cli->arena, struct project, 1);
    return cli_open(cli) && repository_open(&cli->environment, &cli->project->repository, &cli->error);
}

static bool find_revisions(struct cli *cli)
{
    const struct choices *const choices = &cli->options.choices;
    struct revisions *const found = &cli->revisions;
    if (!open_project(cli))
        return false;
    if (!choices->against)
        return choose_revisions(&cli->project->repository, &choices->revisions, found, &cli->error);
    if (!*choices->against)
        return refuse(&cli->error, "--against needs a revision, such as main or HEAD");
    if (!find_revision(&cli->project->repository, choices->against,
                       PUSH(cli->arena, found->items, found->count), &cli->error))
        return false;
    *PUSH(cli->arena, found->items, found->count) = (struct revision){"working tree", "", ""};
    return true;
}

bool choose_sides(struct cli *cli)
{
    struct choices *const choices = &cli->options.choices;
    struct names names = {0};
    if (!cli->project && !choices->against && choices->revisions.count == 0)
        return !choices->build ||
               refuse(&cli->error, "--build goes with --against or --revisions; without them, build first");
    if (!cli->project && !find_revisions(cli))
        return false;
    for (size_t index = 0; index < cli->revisions.count; index++)
        names_add(cli->arena, &names, cli->revisions.items[index].name);
    *PUSH(cli->arena, choices->dimensions.items, choices->dimensions.count) =
        (struct dimension){REVISION_LABEL, names.count, names.items};
    if (!choices->baseline || names_hold(&names, choices->baseline))
        choices->baseline = format(cli->arena, REVISION_LABEL "=%s",
                                   choices->baseline ? choices->baseline : cli->revisions.items->name);
    return true;
}

static void announce(const struct revision *revision)
{
    say(stderr, "Building %s", revision->name);
}

static struct side *side_of_candidate(struct cli *cli, const struct candidate *candidate)
{
    const struct revision *revision = cli->revisions.items;
    while (!same_text(revision->name, label_value(candidate->labels, REVISION_LABEL)))
        revision++;
    return find_side(cli->project, revision, candidate->labels, announce, &cli->error);
}

/* Among many revisions, one that does not build is marked, and the rest go on. */
static bool allow_failure(struct cli *cli, const struct side *side, const char *failure)
{
    return !failure || !cli->options.choices.against ||
           refuse(&cli->error, "%s%s does not build: %s", *side->revision.commit ? "" : "the ",
                  side->revision.name, failure);
}

static bool place_candidates(struct cli *cli, struct candidate_list list)
{
    for (struct candidate *each = list.items; list.count > 0 && each < list.items + list.count; each++) {
        struct side *const side = side_of_candidate(cli, each);
        if (!side)
            return false;
        for (const char *line; (line = strsep(&side->log, "\n"));)
            if (*line)
                say(stderr, "    %s", line);
        each->folder = side->folder;
        each->contents = side->contents;
        each->cache = side->cached.folder;
        each->failure = side->failure;
        if (!allow_failure(cli, side, side->failure) ||
            !check_programs(cli->project, side, each, &cli->error))
            return false;
    }
    return true;
}

bool build_sides(struct cli *cli)
{
    const struct choices *const choices = &cli->options.choices;
    if (!cli->project)
        return true;
    return (cli->project->side_count > 0 || project_read(cli->project, choices, &cli->error)) &&
           place_candidates(cli, choices->with_candidates) &&
           place_candidates(cli, choices->program_candidates);
}

bool check_compiled_sides(struct cli *cli)
{
    for (size_t index = 0; cli->project && index < cli->catalogue.origin_count; index++) {
        const struct origin *const origin = cli->catalogue.origins[index];
        struct side *const side = origin->candidate ? side_of_candidate(cli, origin->candidate) : NULL;
        if (side && !(origin->failure ? allow_failure(cli, side, origin->failure)
                                      : check_use(cli->project, side, "--with", &cli->error)))
            return false;
    }
    return true;
}

bool check_raced_sides(struct cli *cli, const struct race *race)
{
    for (const struct entry *each = race->entries; cli->project && each < race->entries + race->entry_count;
         each++)
        if (entry_has_time(each) && each->code->candidate &&
            !check_use(cli->project, side_of_candidate(cli, each->code->candidate), "the command",
                       &cli->error))
            return false;
    return true;
}

void describe_revisions(const struct cli *cli, struct run_header *header)
{
    struct names warnings = {0};
    if (!cli->project)
        return;
    for (size_t index = 0; index < header->warning_count; index++)
        names_add(cli->arena, &warnings, header->warnings[index]);
    describe_sides(cli->project, &warnings);
    header->warning_count = warnings.count;
    header->warnings = warnings.items;
    header->revisions = cli->revisions;
}
