#include "bench/report/content/failures.h"

#define EVIDENCE_ANCHOR "what-failed"

enum { MOST_WARNINGS = 10 };

/* "crashed on tall at 10k moves" */
static const char *what_happened(struct arena *arena, const struct board *board, const struct entry *entry)
{
    static const char *const verbs[STATUS_SKIPPED + 1] = {
        [STATUS_DISPUTED] = "disagrees",
        [STATUS_WRONG] = "gave a wrong answer",
        [STATUS_CRASHED] = "crashed",
        [STATUS_TIMEOUT] = "timed out",
        [STATUS_OUT_OF_MEMORY] = "ran out of memory",
    };
    return format(arena, "%s%s", verbs[entry->status] ? verbs[entry->status] : "failed",
                  entry->failed_early ? " in the check before timing" : board->place);
}

static bool has_evidence(const struct entry *entry)
{
    return entry && (*entry->failure.input || *entry->failure.expected || *entry->failure.actual ||
                     *entry->failure.command);
}

/* Where and why a rival has a status; empty if it never has. Sets `*evidence` if there is some. */
static const char *failure_text(struct arena *arena, const struct contest *contest, const struct rival *rival,
                                enum status status, bool *evidence)
{
    struct boards failed = {0};
    foreach (board, contest->boards) {
        const struct entry *const entry = board->entries[rival->index];
        /* A failure before the races is marked in all of them, and counts once. */
        if (entry && entry->status == status && !(failed.count && entry->failed_early)) {
            APPEND(arena, failed) = board;
            *evidence |= has_evidence(entry);
        }
    }
    if (!failed.count)
        return "";
    const struct entry *const first = failed.items[0]->entries[rival->index];
    return format(arena, "%s%s%s%s", what_happened(arena, failed.items[0], first),
                  more_cases(arena, failed.count), *first->reason ? ": " : ".", first->reason);
}

void add_failures(struct document *document, const struct outline *outline)
{
    struct arena *const arena = document->arena;
    size_t count = 0;
    foreach (contest, outline->contests)
        for (enum status status = STATUS_DISPUTED; status <= STATUS_OUT_OF_MEMORY; status++) {
            const char *const opening =
                outline->chapters.count > 1 ? format(arena, "%s: ", contest->name) : "";
            struct remarks failures = {0};
            bool evidence = false;
            foreach (rival, contest->rivals)
                add_remark(arena, &failures, as_name(arena, rival->plain_name, rival->colour),
                           failure_text(arena, contest, rival, status, &evidence));
            /* A dispute between the only two reads the same from either side. */
            if (status == STATUS_DISPUTED && contest->rivals.count == 2 && failures.count == 2)
                failures = (struct remarks){.count = 1, .items = failures.items + 1};
            foreach (failure, failures)
                if (count++ < MOST_WARNINGS)
                    add_text(document, BLOCK_WARNING, "%s%s %s", opening,
                             listed(arena, failure.subjects, " and "), failure.text)
                        ->anchor = evidence ? EVIDENCE_ANCHOR : NULL;
        }
    if (count > MOST_WARNINGS)
        add_text(document, BLOCK_WARNING, "summary.csv has %zu more failures.", count - MOST_WARNINGS);
}

static void add_failure(struct document *document, const struct board *board, const struct rival *rival)
{
    struct arena *const arena = document->arena;
    const struct entry *const entry = board->entries[rival->index];
    const struct failure *const failure = &entry->failure;
    const struct problem_note *const problem = board->contest->problem;
    add_text(document, BLOCK_SECTION, "%s: %s %s", board->contest->name,
             as_name(arena, rival->plain_name, rival->colour), what_happened(arena, board, entry));
    add_block(document, BLOCK_PARAGRAPH, capitalised(arena, entry->reason));
    if (failure->size < failure->first_size)
        add_text(document, BLOCK_PARAGRAPH, "The input was shrunk from %s to %s, and still fails.",
                 figure(arena, (double)failure->first_size, UNIT_NUMBER),
                 counted(arena, failure->size, problem->item, problem->items));
    add_exhibit(document,
                *failure->path ? format(arena, "Input, saved as %s", as_code(arena, failure->path)) : "Input",
                failure->input, "");
    add_block(document, BLOCK_ROW, "");
    add_exhibit(document, entry->status == STATUS_DISPUTED ? "Another's answer" : "Expected answer",
                failure->expected, "");
    add_exhibit(document, "Its answer", failure->actual, "");
    add_end(document, BLOCK_ROW);
    add_exhibit(document, "To repeat it", failure->command, "sh");
}

void add_evidence(struct document *document, const struct outline *outline)
{
    size_t count = 0;
    foreach (contest, outline->contests)
        foreach (board, contest->boards)
            foreach (rival, contest->rivals) {
                if (!has_evidence(board->entries[rival->index]))
                    continue;
                if (count++ == 0)
                    add_block(document, BLOCK_CHAPTER, "What failed")->anchor = EVIDENCE_ANCHOR;
                add_failure(document, board, rival);
            }
}
