/* Judging by a checker that is a program. */
#include "bench/base/files.h"
#include "bench/base/hash.h"
#include "bench/kinds/commands/command.h"
#include "bench/kinds/tests/words.h"
#include "bench/process/program.h"
#include "bench/race/judge/experts.h"

#include <fnmatch.h>
#include <stdlib.h>

static const struct protocol {
    const char *name;
    const char *arguments;
    int accepts;
    int rejects[5];
    bool accepts_expected; /* the expected answer must be a valid output */
    bool takes_flags;      /* a package's, after the arguments */
} protocols[] = {
    {"testlib", "{input} {output} {expected}", 0, {1, 2, 4, 7, 8}, true},
    {"kattis", "{input} {expected} {feedback}", 42, {43}, .takes_flags = true},
};

static const struct protocol *find_protocol(const char *name)
{
    for (size_t index = 0; index < sizeof protocols / sizeof *protocols; index++)
        if (!name || same_text(protocols[index].name, name))
            return &protocols[index];
    return NULL;
}

bool check_protocol(const char *name, struct error *error)
{
    return find_protocol(name) ||
           refuse(error, "no checker protocol '%.80s'; choose from testlib, kattis", name);
}

enum { INPUT, OUTPUT, EXPECTED, FILES };
enum { REASON_COLUMNS = 300 };

/* testlib's two ways to give marks. The second may end with any status, even the one that accepts. */
static bool gives_marks(const char *words)
{
    return fnmatch("@(points [0-9]|partially correct)*", words, FNM_EXTMATCH) == 0;
}

static bool is_rejection(const struct protocol *protocol, int status)
{
    bool listed = false;
    for (size_t index = 0; index < sizeof protocol->rejects / sizeof *protocol->rejects; index++)
        listed |= status != 0 && status == protocol->rejects[index];
    return listed;
}

/* Sets `*objection` to the checker's words if it rejects the output, and else to NULL. */
static bool ask_checker(const struct environment *environment, const struct buffer files[FILES],
                        const char *flags, const char **objection, struct error *error)
{
    static const char *const names[FILES] = {"input", "output", "expected"};
    struct arena *const arena = environment->arena;
    const struct choices *const choices = environment->choices;
    const struct protocol *const protocol = find_protocol(choices->checker_protocol);
    const char *const feedback = format(arena, "%s/feedback/", environment->scratch);
    const char *arguments = fill_placeholder(arena, protocol->arguments, "feedback", feedback);
    const char *paths[FILES];
    for (size_t index = 0; index < FILES; index++) {
        if (!(paths[index] = scratch_file(environment, names[index], &files[index], error)))
            return false;
        arguments = fill_placeholder(arena, arguments, names[index], paths[index]);
    }
    remove_tree(feedback);
    const char *const command =
        format(arena, "%s %s %s", choices->checker, arguments, protocol->takes_flags ? flags : "");
    if (!make_folders(feedback, error) ||
        !program_run(environment, &(struct invocation){command, paths[OUTPUT], choices->timeout}, error))
        return false;
    const struct ending *const ending = keeper_ending(environment->keeper);
    const int status = ending->kind == ENDED_BY_EXIT ? ending->code : -1;
    struct attempt attempt = empty_attempt();
    attempt_fail_by_ending(arena, &attempt, environment->keeper);
    const struct buffer *const message =
        file_bytes(arena, format(arena, "%sjudgemessage.txt", feedback), error);
    char *const words = message ? message->data : (char *)format(arena, "%s", attempt.errors);
    words[strcspn(words, "\n")] = '\0';
    const struct buffer *const share =
        file_bytes(arena, format(arena, "%sscore_multiplier.txt", feedback), error);
    if (status == protocol->accepts && share && strtod(share->data, NULL) < 1) {
        *objection = format(arena, "points %g, of 1", strtod(share->data, NULL));
        return true;
    }
    *objection = status == protocol->accepts && !gives_marks(words) ? NULL
                 : *words && !strstr(words, "Traceback")            ? one_line(arena, words, REASON_COLUMNS)
                                                                    : attempt.reason;
    /* Python exits as if it rejected the answer when it crashes, and when the script is missing. */
    const bool broke = strstr(attempt.errors, "can't open file") ||
                       (strstr(attempt.errors, "Traceback") && !strstr(attempt.errors, "AssertionError"));
    return !*objection || gives_marks(words) || (!broke && is_rejection(protocol, status)) ||
           refuse(error, "%s (--checker-protocol is %s)", attempt.reason, protocol->name);
}

static bool check_answer(struct judge *judge, struct seat *seat, size_t index, const struct bundle *right,
                         struct error *error)
{
    /* Hashes of inputs with answers that it has accepted. Rounds repeat inputs, and entries repeat answers.
     */
    static uint64_t accepted[1 << 17];
    const struct environment *const environment = judge->environment;
    struct buffer files[FILES] = {judge->batch->inputs.blocks[index], seat->answers.blocks[index],
                                  right ? right->blocks[index] : (struct buffer){0}};
    const uint64_t hash = hash_bytes(files[OUTPUT].data, files[OUTPUT].size,
                                     hash_bytes(files[INPUT].data, files[INPUT].size, 0));
    uint64_t *const place = &accepted[hash % (sizeof accepted / sizeof *accepted)];
    const char *const flags = or_empty(rules_for(judge->batch->problem, &files[INPUT], NOT_MEASURED).flags);
    const char *objection = NULL;
    const char *to_expected = NULL;
    if (*place != hash && !ask_checker(environment, files, flags, &objection, error))
        return false;
    if (!objection) {
        *place = hash;
        return true;
    }
    /* A checker that rejects the expected answer too is broken, or follows another protocol. */
    files[OUTPUT] = files[EXPECTED];
    if (right && find_protocol(environment->choices->checker_protocol)->accepts_expected &&
        !gives_marks(objection) && !ask_checker(environment, files, flags, &to_expected, error))
        return false;
    if (to_expected && !gives_marks(to_expected))
        return refuse(error, "it rejects the expected answer too: %s", to_expected);
    convict(judge, seat, judge->batch, index, right ? &right->blocks[index] : NULL, STATUS_WRONG,
            format(environment->arena, "the checker %s: %s",
                   gives_marks(objection) ? "gives it marks, which are not a pass" : "rejects its answer",
                   objection));
    return true;
}

static const char *input_name(const struct batch *batch, size_t index)
{
    const size_t place = source_place(batch->source, &batch->inputs.blocks[index]);
    return place != SIZE_MAX          ? batch->source->input_names[place]
           : batch->source->from_file ? batch->source->name
                                      : "an input";
}

bool rule_by_command(struct judge *judge, struct seats seats, struct error *error)
{
    struct batch *const batch = judge->batch;
    const struct bundle *right = NULL;
    if (!ask_reference(judge, batch, judge->last_resort_timeout, &right, error))
        return false;
    if (has_reference(judge) && !right)
        judge->doubt = "the reference gave no answer for the checker to go by";
    for (size_t each = 0; each < seats.count && !judge->doubt; each++)
        for (size_t index = 0; index < batch->inputs.count && seat_is_live(seats.items[each]); index++)
            if (!check_answer(judge, seats.items[each], index, right, error))
                return !keepers_interruption() &&
                       refuse(error, "the checker failed on the answer of %s to %s: %s",
                              seats.items[each]->entry->implementation, input_name(batch, index),
                              error->message);
    return true;
}
