#include "bench/kinds/revisions/commits.h"

#include "bench/base/scan.h"

enum { RANGE_SAMPLES = 12, SUBJECT_BYTES = 200 };

static bool git_lines(const struct repository *repository, const char *const *words, struct names *lines,
                      struct error *error)
{
    return run_git(repository, repository->top, NULL, words, lines, error);
}

/* The first line that git prints; empty if it fails. */
static const char *git_line(const struct repository *repository, const char *const *words)
{
    struct names lines = {0};
    return git_lines(repository, words, &lines, &(struct error){0}) && lines.count > 0 ? *lines.items : "";
}

static bool refuse_missing(const struct repository *repository, const char *what, const char *name,
                           struct error *error)
{
    const char *const remote = format(repository->arena, "origin/%s", name);
    if (keepers_interruption())
        return refuse(error, "interrupted");
    if (*git_line(repository, WORDS("rev-parse", "--verify", remote)))
        return refuse(error, "the repository has no %s '%.200s', but it has '%.200s'", what, name, remote);
    if (same_text(git_line(repository, WORDS("rev-parse", "--is-shallow-repository")), "true"))
        return refuse(error,
                      "the repository has no %s '%.200s'; it is a shallow clone, so fetch the rest of its "
                      "history (`git fetch --unshallow`, or `fetch-depth: 0` in GitHub Actions)",
                      what, name);
    return refuse(error, "the repository has no %s '%.200s'", what, name);
}

/* Adds the first parents in a range, oldest first. Each is named by a tag, or else by its short hash. */
static bool read_log(const struct repository *repository, const char *range, struct revisions *revisions,
                     struct error *error)
{
    struct names commits = {0};
    if (!git_lines(repository,
                   WORDS("log", "-z", "--format=%H%n%h%n%D%n%s", "--decorate=short",
                         "--decorate-refs=refs/tags/", "--encoding=UTF-8", "--first-parent", "--reverse",
                         range, "--"),
                   &commits, error))
        return false;
    for (size_t index = 0; index < commits.count; index++) {
        char *rest = (char *)commits.items[index];
        const char *const hash = strsep(&rest, "\n");
        const char *const short_hash = strsep(&rest, "\n");
        const char *const tag = strstr(strsep(&rest, "\n"), "tag: ");
        *PUSH(repository->arena, revisions->items, revisions->count) =
            (struct revision){tag ? text_before(repository->arena, tag + strlen("tag: "), ",") : short_hash,
                              hash, one_line(repository->arena, or_empty(rest), SUBJECT_BYTES)};
    }
    return true;
}

static bool find_hash(const struct repository *repository, const char *typed, const char **hash,
                      struct error *error)
{
    const char *const name = *typed ? typed : "HEAD";
    *hash = git_line(repository, WORDS("rev-parse", "--verify", "--end-of-options",
                                       format(repository->arena, "%s^{commit}", name)));
    /* To git, ^NAME means all commits but that one. */
    return (**hash && *name != '^') || refuse_missing(repository, "revision", name, error);
}

/* Of `A..B` or `A...B`. */
struct ends {
    const char *first_name, *last_name;
    const char *first, *last, *merge_base; /* hashes */
};

static bool find_ends(const struct repository *repository, const char *range, struct ends *ends,
                      struct error *error)
{
    const char *const dots = strstr(range, "..");
    ends->first_name = text_between(repository->arena, range, dots);
    ends->last_name = dots + strspn(dots, ".");
    if (!find_hash(repository, ends->first_name, &ends->first, error) ||
        !find_hash(repository, ends->last_name, &ends->last, error))
        return false;
    ends->merge_base = git_line(repository, WORDS("merge-base", ends->first, ends->last));
    return *ends->merge_base || refuse_missing(repository, "common ancestor for", range, error);
}

/* Adds one commit, under the name that the user gave it, unless that is empty or its whole hash. */
static bool add_commit(const struct repository *repository, const char *hash, const char *name,
                       struct revisions *revisions, struct error *error)
{
    /* HASH^! is the range of that commit alone. */
    if (!read_log(repository, format(repository->arena, "%s^!", hash), revisions, error))
        return false;
    if (*name && !same_text(name, hash))
        revisions->items[revisions->count - 1].name = name;
    return true;
}

bool find_revision(const struct repository *repository, const char *name, struct revision *revision,
                   struct error *error)
{
    struct revisions found = {0};
    struct ends ends;
    const bool is_known = strstr(name, "...") ? find_ends(repository, name, &ends, error)
                                              : find_hash(repository, name, &ends.merge_base, error);
    if (!is_known || !add_commit(repository, ends.merge_base, name, &found, error))
        return false;
    *revision = *found.items;
    return true;
}

bool list_range(const struct repository *repository, const char *range, struct revisions *revisions,
                struct error *error)
{
    struct names descendants = {0};
    struct revisions parents = {0};
    struct ends ends;
    if (!strstr(range, ".."))
        return refuse(error, "found '%.200s', expected a range of commits such as v1.7..main", range);
    if (!find_ends(repository, range, &ends, error))
        return false;
    if (same_text(ends.merge_base, ends.last))
        return refuse(error, "there is no commit in %.200s; the older end comes first", range);
    const char *const between = format(repository->arena, "%s..%s", ends.merge_base, ends.last);
    const char *const base_name = same_text(ends.merge_base, ends.first) ? ends.first_name : "";
    if (!read_log(repository, between, &parents, error) ||
        !git_lines(repository, WORDS("rev-list", "--ancestry-path", between, "--"), &descendants, error) ||
        !add_commit(repository, ends.merge_base, base_name, revisions, error))
        return false;
    /* Where A came in by a merge, the first parents before that merge do not have its changes. */
    size_t index = 0;
    while (index < parents.count && !names_hold(&descendants, parents.items[index].commit))
        index++;
    for (; index + 1 < parents.count; index++)
        *PUSH(repository->arena, revisions->items, revisions->count) = parents.items[index];
    return add_commit(repository, ends.last, ends.last_name, revisions, error);
}

static bool add_samples(const struct repository *repository, const char *range, struct revisions *revisions,
                        struct error *error)
{
    struct revisions all = {0};
    if (!list_range(repository, range, &all, error))
        return false;
    const size_t gaps = or_else(smaller(all.count, RANGE_SAMPLES) - 1, 1);
    for (size_t index = 0; index <= gaps; index++)
        *PUSH(repository->arena, revisions->items, revisions->count) =
            all.items[index * (all.count - 1) / gaps];
    return true;
}

static bool add_item(const struct repository *repository, const char *item, struct revisions *revisions,
                     struct error *error)
{
    struct names names = {0};
    if (strstr(item, ".."))
        return add_samples(repository, item, revisions, error);
    if (!strpbrk(item, "*?["))
        names_add(repository->arena, &names, item);
    else if (!git_lines(repository, WORDS("tag", "--list", "--no-column", "--", item), &names, error))
        return false;
    for (size_t index = 0; index < names.count; index++)
        if (!find_revision(repository, names.items[index],
                           PUSH(repository->arena, revisions->items, revisions->count), error))
            return false;
    return names.count > 0 || refuse_missing(repository, "tag that matches", item, error);
}

bool choose_revisions(const struct repository *repository, const struct names *items,
                      struct revisions *revisions, struct error *error)
{
    struct arena *const arena = repository->arena;
    struct revisions named = {0};
    struct names words = split_text(arena, "rev-list --date-order --reverse", " ");
    struct names history = {0};
    for (size_t index = 0; index < items->count; index++)
        if (!add_item(repository, items->items[index], &named, error))
            return false;
    for (size_t index = 0; index < named.count; index++)
        names_add(arena, &words, named.items[index].commit);
    if (!git_lines(repository, names_list(arena, &words), &history, error))
        return false;
    /* A commit that was named twice keeps its first name. */
    for (size_t at = 0; at < history.count; at++)
        for (size_t index = 0; index < named.count; index++)
            if (same_text(named.items[index].commit, history.items[at])) {
                *PUSH(arena, revisions->items, revisions->count) = named.items[index];
                break;
            }
    return true;
}
