#include "impl/sequence/sequence.h"

#include "gen/random.h"

static void append_all(struct script_draft *draft)
{
    script_add_held_by_steps(draft, SEQUENCE_APPEND);
}

const struct script_grammar sequence_grammar = {
    .verbs = {[SEQUENCE_APPEND] = {"append", .has_value = true, .growth = 1},
              [SEQUENCE_TAKE_FIRST] = {"take-first", .growth = -1},
              [SEQUENCE_INSERT] = {"insert", .has_index = true, .has_value = true, .growth = 1},
              [SEQUENCE_TAKE] = {"take", .has_index = true, .growth = -1},
              [SEQUENCE_SCAN] = {"scan", .visits_all = true}},
    .modes = {"wide", "scattered"},
    .complete_list = append_all};

static const struct sequence_operations *operations_of(const struct replay *replay)
{
    return &((const struct sequence_implementation *)replay->player->typed)->operations;
}

static size_t words_of(const struct replay *replay)
{
    return replay->script->modes & SEQUENCE_WIDE ? WIDE_WORDS : NARROW_WORDS;
}

static bool append_held(const struct replay *replay, struct sequence *sequence, size_t index)
{
    uint64_t item[WIDE_WORDS];
    sequence_fill(item, script_held(replay->script)[index], words_of(replay));
    return operations_of(replay)->append(sequence, item, words_of(replay));
}

enum { PILES = 1024 };

/* Churn that takes linear time in any design. The items are dealt at random onto piles, which are sequences
 * too. Then each pile is emptied, with an append for each item taken, so a new node reuses a freed one. */
static bool append_scattered(const struct replay *replay)
{
    const struct sequence_operations *const operations = operations_of(replay);
    struct sequence *piles[PILES] = {0};
    size_t heights[PILES] = {0};
    struct random random = random_seeded(0, 0);
    bool fits = true;
    for (size_t index = 0; fits && index < replay->script->held_count; index++) {
        const size_t pile = random_below(&random, PILES);
        if (!piles[pile])
            piles[pile] = operations->create(words_of(replay));
        fits = piles[pile] && append_held(replay, piles[pile], index);
        heights[pile]++;
    }
    for (size_t pile = 0, index = 0; pile < PILES; pile++)
        while (fits && heights[pile] > 0) {
            uint64_t item[WIDE_WORDS];
            operations->take(piles[pile], --heights[pile], item, words_of(replay));
            fits = append_held(replay, replay->container, index++);
        }
    for (size_t pile = 0; pile < PILES; pile++)
        if (piles[pile])
            operations->destroy(piles[pile], words_of(replay));
    return fits;
}

bool sequence_open(struct replay *replay)
{
    bool fits = (replay->container = operations_of(replay)->create(words_of(replay))) != NULL;
    if (replay->script->modes & SEQUENCE_SCATTERED)
        return fits && append_scattered(replay);
    for (size_t index = 0; fits && index < replay->script->held_count; index++)
        fits = append_held(replay, replay->container, index);
    return fits;
}

void sequence_conclude(struct replay *replay)
{
    replay->checksum = operations_of(replay)->scan(replay->container, replay->checksum, words_of(replay));
}

void sequence_close(struct replay *replay)
{
    operations_of(replay)->destroy(replay->container, words_of(replay));
}
