/* The vector code of small_yard.c. */

#define LANES (VECTOR_BYTES / 8)
#define MOST_VECTORS (SMALL_YARD_SIDE / LANES)

struct VECTOR(board) {
    size_t vectors;
    vector_u64 inside[MOST_VECTORS + 1];           /* all but the outside; the last is scratch */
    vector_u64 uncraned[MOST_VECTORS];             /* cells whose kind the crane has not taken */
    vector_u64 kind_bits[MOST_VECTORS][KIND_BITS]; /* the kinds in binary, a plane a digit */
};

/* Each lane takes the value of the next lane, or of the previous one; zero comes in at the end. */
#if LANES == 2
#define NEXT_LANES(rows) VECTOR_SHUFFLE(rows, (vector_u64){0}, 1, 2)
#define PREVIOUS_LANES(rows) VECTOR_SHUFFLE((vector_u64){0}, rows, 1, 2)
#elif LANES == 4
#define NEXT_LANES(rows) VECTOR_SHUFFLE(rows, (vector_u64){0}, 1, 2, 3, 4)
#define PREVIOUS_LANES(rows) VECTOR_SHUFFLE((vector_u64){0}, rows, 3, 4, 5, 6)
#else
#define NEXT_LANES(rows) VECTOR_SHUFFLE(rows, (vector_u64){0}, 1, 2, 3, 4, 5, 6, 7, 8)
#define PREVIOUS_LANES(rows) VECTOR_SHUFFLE((vector_u64){0}, rows, 7, 8, 9, 10, 11, 12, 13, 14)
#endif

static void VECTOR(load)(struct VECTOR(board) * board, const struct yard *yard)
{
    const size_t vectors = board->vectors = (yard->rows + LANES - 1) / LANES;
    const uint64_t whole_row = UINT64_MAX >> (SMALL_YARD_SIDE - yard->columns);
    /* A copy with room behind it lets every row be read in whole words. */
    uint8_t kinds[SMALL_YARD_SIDE * SMALL_YARD_SIDE + WORD_BYTES];
    memcpy(kinds, yard->kinds, yard_cells(yard));
    memset(kinds + yard_cells(yard), 0, WORD_BYTES);

    for (size_t vector = 0; vector < vectors; vector++) {
        vector_u64 inside = {0};
        const uint8_t *rows[LANES];
        for (size_t lane = 0; lane < LANES; lane++) {
            const size_t row = lane * vectors + vector;
            inside[lane] = row < yard->rows ? whole_row : 0;
            rows[lane] = kinds + (row < yard->rows ? row * yard->columns : 0);
        }
        board->inside[vector] = board->uncraned[vector] = inside;

        vector_u64 planes[KIND_BITS] = {{0}};
        for (size_t column = 0; column < yard->columns; column += WORD_BYTES) {
            vector_u64 eight = {0};
            for (size_t lane = 0; lane < LANES; lane++) {
                uint64_t word = 0;
                memcpy(&word, rows[lane] + column, sizeof word);
                eight[lane] = word;
            }
            /* Transposes each word as 8 x 8 bits, so that its byte n holds digit n of the eight kinds. */
            vector_u64 swapped = (eight ^ eight >> 7) & 0x00AA00AA00AA00AA;
            eight ^= swapped ^ swapped << 7;
            swapped = (eight ^ eight >> 14) & 0x0000CCCC0000CCCC;
            eight ^= swapped ^ swapped << 14;
            swapped = (eight ^ eight >> 28) & 0x00000000F0F0F0F0;
            eight ^= swapped ^ swapped << 28;
            for (int digit = 0; digit < KIND_BITS; digit++)
                planes[digit] |= (eight >> (8 * digit) & 0xFF) << column;
        }
        memcpy(board->kind_bits[vector], planes, sizeof planes);
    }
}

/* Every cell that touches the outside joins it, unless it is in `staying`. Says whether any did. */
static inline bool VECTOR(step)(struct VECTOR(board) * board, const vector_u64 *staying)
{
    vector_u64 *const inside = board->inside;
    vector_u64 above = PREVIOUS_LANES(inside[board->vectors - 1]);
    vector_u64 changed = {0};
    inside[board->vectors] = NEXT_LANES(inside[0]);
    for (size_t vector = 0; vector < board->vectors; vector++) {
        const vector_u64 rows = inside[vector];
        const vector_u64 buried = above & inside[vector + 1] & rows << 1 & rows >> 1;
        const vector_u64 leaving = rows & ~(buried | staying[vector]);
        inside[vector] = rows ^ leaving;
        changed |= leaving;
        above = rows;
    }
    uint64_t any = 0;
    for (size_t lane = 0; lane < LANES; lane++)
        any |= changed[lane];
    return any != 0;
}

static size_t VECTOR(solve)(const struct yard *yard)
{
    struct VECTOR(board) board;
    VECTOR(load)(&board, yard);
    bool has_holes = false;
    for (size_t index = 0; index < yard->request_count; index++) {
        const struct request request = yard->requests[index];
        vector_u64 others[MOST_VECTORS];
        for (size_t vector = 0; vector < board.vectors; vector++) {
            vector_u64 differs = {0};
            for (int digit = 0; digit < KIND_BITS; digit++)
                differs |= board.kind_bits[vector][digit] ^ -(uint64_t)(request.kind >> digit & 1);
            others[vector] = differs;
        }
        if (request.by_crane) {
            has_holes = true;
            for (size_t vector = 0; vector < board.vectors; vector++)
                board.uncraned[vector] &= others[vector];
        }
        bool spreading = VECTOR(step)(&board, others) && has_holes;
        while (spreading)
            spreading = VECTOR(step)(&board, board.uncraned);
    }

    size_t remaining = 0;
    for (size_t vector = 0; vector < board.vectors; vector++)
        for (size_t lane = 0; lane < LANES; lane++)
            remaining +=
                (size_t)__builtin_popcountll(board.inside[vector][lane] & board.uncraned[vector][lane]);
    return remaining;
}

#undef LANES
#undef MOST_VECTORS
#undef NEXT_LANES
#undef PREVIOUS_LANES
