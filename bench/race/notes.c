#include "bench/race/notes.h"

#include "bench/kinds/tests/words.h"
#include "bench/race/judge/answers.h"

#include <inttypes.h>
#include <math.h>

/* A user's reference, or all of the programs, can change along with the code that they confirm. Only another
 * run can tell, by a hash of the answers. */
static bool may_change_unnoticed(const struct racing *racing)
{
    const struct choices *const choices = racing->environment->choices;
    const struct listed_problem *const problem = racing->batch.problem;
    return !problem->origin->shipped && !has_checker(problem) && problem->judging != JUDGED_BY_NOBODY &&
           !choices->unchecked && choices->tolerance < 0 && (choices->tests.count == 0 || choices->reference);
}

static const char *hash_answers(const struct racing *racing, const struct seat *seat)
{
    const bool by_words = racing->batch.problem->same_output;
    uint64_t hash = by_words ? 0 : hash_blocks(&seat->answers, 0);
    for (size_t index = 0; by_words && index < seat->answers.count; index++)
        hash = hash_words(&seat->answers.blocks[index], racing->environment->scratch, hash);
    return format(racing->arena, "%016" PRIx64, hash);
}

void note_check(const struct racing *racing, const struct seat *seat, const struct seat *first)
{
    struct arena *const arena = racing->arena;
    const char *const version = seat->attempt.library_version;
    const char *const errors = racing->judge.doubt ? last_lines(arena, seat->attempt.errors) : "";
    if (seat->attempt.parallel && racing->environment->choices->cores == 1)
        add_note(arena, &seat->entry->note,
                 "It starts threads or uses OpenMP, but was timed on one core; --cores gives it more.");
    if (*errors)
        add_note(arena, &seat->entry->note, format(arena, "Its standard error ends with \"%s\".", errors));
    if (version && first->attempt.library_version && !same_text(version, first->attempt.library_version))
        add_note(arena, &seat->entry->note,
                 format(arena,
                        "It uses %s of Google Benchmark and %s uses %s, which may time the same code "
                        "differently. Build both with one version.",
                        version, first->entry->implementation, first->attempt.library_version));
    if (may_change_unnoticed(racing))
        seat->entry->answer_hash = hash_answers(racing, seat);
}

static void note_first_call(struct arena *arena, const struct seat *seat)
{
    /* Page faults and the heap meter slow any first call by less. */
    static const double least_seconds = 5e-3;
    static const double least_factor = 20;
    /* A cold file cache and a busy machine slow a first run by less. */
    static const double least_run_seconds = 0.1;
    static const double least_run_factor = 4;
    const bool is_run = seat->entry->runner == &program_runner && seat->entry->code->command;
    if (is_run && seat->first_seconds > least_run_seconds + least_run_factor * seat->seconds)
        add_note(arena, &seat->entry->note,
                 format(arena,
                        "Its first run took %.3g s, which its time leaves out. To time that work, undo it "
                        "before each run with --prepare.",
                        seat->first_seconds));
    if (!is_run && seat->first_seconds > fmax(least_seconds, least_factor * seat->seconds))
        add_note(arena, &seat->entry->note,
                 format(arena, "Its first call in a process took %.3g ms, which its time leaves out.",
                        seat->first_seconds * 1e3));
}

void note_rounds(const struct racing *racing)
{
    struct race *const race = racing->race;
    const struct batch *const batch = &racing->batch;
    race->repeated = batch->repeated;
    race->pool_size = batch->repeated ? or_else(batch->source->count, 1) : 0;
    for (size_t round = 0; round < racing->round_count && !batch->repeated; round++)
        race->pool_size += racing->rounds[round].batches * racing->batch_size;
    for (const struct seat *seat = racing->seats; seat < racing->seats + race->entry_count; seat++) {
        if (seat_is_live(seat))
            note_first_call(racing->arena, seat);
        /* An output that changes from run to run, such as the time, says nothing about the next version. */
        if (batch->problem->same_output && inputs_are_given(racing) && *seat->entry->answer_hash &&
            !same_text(seat->entry->answer_hash, hash_answers(racing, seat)))
            seat->entry->answer_hash = "";
    }
    if (batch->repeated && same_text(race->kind, KIND_IN_PROCESS) && racing->round_count > 0)
        add_note(racing->arena, &race->note,
                 batch->lone ? "Each call had a new process, so that it could not learn the one input."
                             : "The same input was timed over and over.");
}
