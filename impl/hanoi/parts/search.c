#include "impl/hanoi/parts/search.h"

#include <stdlib.h>

/* A layout's low 40 bits hold four for each disk: peg 1, peg 2, then peg 3, each from the top down. Above
 * them stand the bits at which pegs 2 and 3 start, a byte each. A table entry has a move in its top byte. */
enum { DISK_BITS = 4, SPARE_SHIFT = 40, GOAL_SHIFT = 48, MOVE_SHIFT = 56, FIRST_TABLE_BITS = 6 };

/* Each peg's disks, with the top one in the low bits. */
struct pegs {
    uint64_t disks[PEG_SLOTS];
    unsigned bits[PEG_SLOTS];
};

static uint64_t low_bits(uint64_t word, unsigned bits)
{
    return word & ((UINT64_C(1) << bits) - 1);
}

static uint64_t pack(const struct pegs *pegs)
{
    const uint64_t spare = pegs->bits[START_PEG];
    const uint64_t goal = spare + pegs->bits[SPARE_PEG];
    return pegs->disks[START_PEG] | pegs->disks[SPARE_PEG] << spare | pegs->disks[GOAL_PEG] << goal |
           spare << SPARE_SHIFT | goal << GOAL_SHIFT;
}

/* The width of peg 3 is left out: nothing lies after it. */
static struct pegs unpack(uint64_t layout)
{
    const unsigned spare = (uint8_t)(layout >> SPARE_SHIFT);
    const unsigned goal = (uint8_t)(layout >> GOAL_SHIFT);
    return (struct pegs){
        .disks = {0, low_bits(layout, spare), low_bits(layout, goal) >> spare,
                  low_bits(layout, SPARE_SHIFT) >> goal},
        .bits = {0, spare, goal - spare, 0},
    };
}

static void push(struct pegs *pegs, unsigned peg, uint64_t radius)
{
    pegs->disks[peg] = pegs->disks[peg] << DISK_BITS | radius;
    pegs->bits[peg] += DISK_BITS;
}

static inline uint64_t after_move(struct pegs pegs, unsigned from, unsigned to)
{
    push(&pegs, to, low_bits(pegs.disks[from], DISK_BITS));
    pegs.disks[from] >>= DISK_BITS;
    pegs.bits[from] -= DISK_BITS;
    return pack(&pegs);
}

uint64_t layout_of_tower(const uint32_t *radii, size_t disks, unsigned peg)
{
    struct pegs pegs = {0};
    for (size_t disk = 0; disk < disks; disk++)
        push(&pegs, peg, radii[disk]);
    return pack(&pegs);
}

/* The layout's entry, or the empty one where it belongs. */
static uint64_t *entry_of(const struct search *search, uint64_t layout)
{
    size_t slot = layout * UINT64_C(0x9E3779B97F4A7C15) >> (64 - search->table_bits);
    while (search->table[slot] != 0 && low_bits(search->table[slot], MOVE_SHIFT) != layout)
        slot = low_bits(slot + 1, search->table_bits);
    return &search->table[slot];
}

static bool resize_table(struct search *search, unsigned bits)
{
    uint64_t *const table = calloc((size_t)1 << bits, sizeof *table);
    if (!table)
        return false;
    uint64_t *const old = search->table;
    const size_t old_slots = old ? (size_t)1 << search->table_bits : 0;
    search->table = table;
    search->table_bits = bits;
    for (size_t slot = 0; slot < old_slots; slot++)
        if (old[slot] != 0)
            *entry_of(search, low_bits(old[slot], MOVE_SHIFT)) = old[slot];
    free(old);
    return true;
}

/* Keeps the table at most half full. */
static inline bool reach(struct search *search, uint64_t layout, uint8_t way_back)
{
    uint64_t *const entry = entry_of(search, layout);
    if (*entry != 0)
        return true;
    *entry = layout | (uint64_t)way_back << MOVE_SHIFT;
    uint64_t *const last = buffer_extend(&search->reached, sizeof layout);
    if (!last)
        return false;
    *last = layout;
    return search_size(search) >> (search->table_bits - 1) == 0 ||
           resize_table(search, search->table_bits + 2);
}

bool search_start(struct search *search, uint64_t origin)
{
    *search = (struct search){0};
    return resize_table(search, FIRST_TABLE_BITS) && reach(search, origin, 0);
}

bool search_deepen(struct search *search)
{
    for (const size_t end = search_size(search); search->frontier < end; search->frontier++) {
        const struct pegs pegs = unpack(((const uint64_t *)search->reached.data)[search->frontier]);
        for (unsigned from = START_PEG; from <= GOAL_PEG; from++)
            for (unsigned to = START_PEG; to <= GOAL_PEG; to++)
                if (from != to && pegs.disks[from] != 0 &&
                    !reach(search, after_move(pegs, from, to), move_of(to, from)))
                    return false;
    }
    return true;
}

bool search_has(const struct search *search, uint64_t layout)
{
    return *entry_of(search, layout) != 0;
}

uint8_t search_step_back(const struct search *search, uint64_t *layout)
{
    const uint8_t move = (uint8_t)(*entry_of(search, *layout) >> MOVE_SHIFT);
    if (move != 0)
        *layout = after_move(unpack(*layout), move_from(move), move_to(move));
    return move;
}

void search_free(struct search *search)
{
    buffer_free(&search->reached);
    free(search->table);
}
