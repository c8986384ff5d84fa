/* The loops of usual_moves.c, compiled once for each instruction set: see impl/core/vector.h. */

/* Copies the end of each line in the next blocks. It always copies as many as a block can hold, and then
 * counts the real ones: that is cheaper than a loop of unknown length. False: a line is too short. */
static inline bool VECTOR(gather)(const char *at, const char *end, bool has_returns, struct batch *batch)
{
    const char *const stop = end - at > BATCH_BLOCKS * BLOCK ? at + BATCH_BLOCKS * BLOCK : end;
    size_t count = 0;
    for (const char *block = at; block < stop; block += BLOCK) {
        uint64_t feeds;
        if (stop - block >= BLOCK) {
            feeds = vector_find_in_64(block, '\n');
            __builtin_prefetch(block + BATCH_BLOCKS * BLOCK);
        } else {
            const unsigned seen = (unsigned)(BLOCK - (stop - block));
            block = stop - BLOCK;
            feeds = vector_find_in_64(block, '\n') >> seen << seen;
        }
        const size_t lines = (size_t)__builtin_popcountll(feeds);
        if (lines > MOST_LINES_IN_BLOCK)
            return false;
        for (size_t line = count; line < count + MOST_LINES_IN_BLOCK; line++, feeds &= feeds - 1) {
            const char *const last = block - has_returns + __builtin_ctzll(feeds | UINT64_C(1) << 63);
            batch->heads[line] = word_at(last - 23);
            batch->middles[line] = word_at(last - 15);
            batch->tails[line] = word_at(last - 7);
        }
        count += lines;
    }
    batch->count = count;
    batch->end = count > 0 ? (const char *)memrchr(at, '\n', (size_t)(stop - at)) + 1 : at;
    return count > 0;
}

/* A short line has one-digit stacks and one of two shapes, each with the line feed before it:
 *
 *     ????\nmov   e C from   _F to T\n
 *     ???\nmove   _CC from   _F to T\n
 *
 * Subtracting the least that each byte may be leaves the digits' values, and zeros. */
static inline bool VECTOR(convert)(struct batch *batch, size_t stack_count, bool has_returns)
{
    enum { LANES = VECTOR_BYTES / sizeof(uint64_t) };
    for (size_t spare = batch->count; spare < batch->count + LANES; spare++) {
        batch->heads[spare] = batch->heads[0];
        batch->middles[spare] = batch->middles[0];
        batch->tails[spare] = batch->tails[0];
    }
    const vector_u64 zero = {0};
    const uint64_t last_stack = (stack_count < 9 ? stack_count : 9) - 1;
    const vector_u8 least_tail = (vector_u8)(zero + word_at(has_returns ? " 1 to 1\r" : " 1 to 1\n"));
    const vector_u8 most_tail = (vector_u8)(zero + (last_stack << 8 | last_stack << 48));
    vector_u8 faults = {0};
    for (size_t line = 0; line < batch->count; line += LANES) {
        const vector_u64 head = *(const vector_u64 *)&batch->heads[line];
        const vector_u64 middle = *(const vector_u64 *)&batch->middles[line];
        const vector_u64 tail = *(const vector_u64 *)&batch->tails[line];

        /* Of 'e' and ' ', only 'e' has bit 0. */
        const vector_u64 one_digit = -(middle & 1);
        const vector_u64 start = (head >> 32 & one_digit) | (head >> 24 & ~one_digit);
        const vector_u64 wanted_start =
            (word_at("\nmov\0\0\0") & one_digit) | (word_at("\nmove\0\0") & ~one_digit);
        const vector_u64 least_middle =
            (word_at("e 0 from") & one_digit) | (word_at(" 00 from") & ~one_digit);
        const vector_u64 most_middle = 9 << 16 | (9 << 8 & ~one_digit);

        const vector_u8 digits = (vector_u8)middle - (vector_u8)least_middle;
        const vector_u8 stacks = (vector_u8)tail - least_tail;
        faults |= (vector_u8)(start ^ wanted_start) | (vector_u8)(digits > (vector_u8)most_middle) |
                  (vector_u8)(stacks > most_tail);

        const vector_u64 tens = (vector_u64)digits >> 8 & 0xFF;
        const vector_u64 count = (tens << 3) + (tens << 1) + ((vector_u64)digits >> 16);
        const vector_u64 moves = count | ((vector_u64)stacks & 0xFF00) << 24 | (vector_u64)stacks >> 48 << 48;
        memcpy(&batch->moves[line], &moves, sizeof moves);
    }
    return vector_sign_bits((vector_u8)(faults != 0)) == 0;
}

/* False: it stopped at a line that is not short, or at the end. */
static inline bool VECTOR(read_batch)(struct usual_run *run)
{
    struct batch batch;
    const bool has_returns = run->at[-2] == '\r';
    if (run->at[-1] != '\n' || !VECTOR(gather)(run->at, run->stop, has_returns, &batch) ||
        !VECTOR(convert)(&batch, run->stack_count, has_returns))
        return false;
    uint32_t *const heights = run->heights;
    size_t valid = 0;
    while (valid < batch.count && track(run, heights, &batch.moves[valid]))
        valid++;
    run->next = mempcpy(run->next, batch.moves, valid * sizeof(struct move));
    if (valid == batch.count) {
        run->at = batch.end;
        return true;
    }
    for (; valid > 0; valid--)
        run->at = (const char *)memchr(run->at, '\n', (size_t)(run->end - run->at)) + 1;
    return false;
}

/* False: it stopped at a line that is not usual, or within a block of the end. */
static inline bool VECTOR(read_lines)(struct usual_run *run, const char *stop)
{
    const char *const end = run->end;
    const size_t stack_count = run->stack_count;
    uint32_t *const heights = run->heights;
    const char *at = run->at;
    struct move *next = run->next;
    while (at < stop && end - at >= BLOCK) {
        const char *const feed = at + __builtin_ctzll(vector_find_in_64(at, '\n') | UINT64_C(1) << 63);
        struct move move;
        if (!parse_line(at, feed, stack_count, &move) || !track(run, heights, &move))
            break;
        *next++ = move;
        at = feed + 1;
    }
    run->at = at;
    run->next = next;
    return at >= stop;
}

static void VECTOR(read_run)(struct usual_run *run)
{
    do {
        if (run->at < run->next_attempt)
            continue;
        while (VECTOR(read_batch)(run))
            continue;
        run->next_attempt =
            run->stop - run->at > BYTES_BETWEEN_ATTEMPTS ? run->at + BYTES_BETWEEN_ATTEMPTS : run->stop;
    } while (VECTOR(read_lines)(run, run->next_attempt) && run->at < run->stop);
}

static size_t VECTOR(count_lines)(const char *at, const char *end)
{
    size_t count = 0;
    for (; end - at >= BLOCK; at += BLOCK)
        count += (size_t)__builtin_popcountll(vector_find_in_64(at, '\n'));
    for (; at < end; at++)
        count += *at == '\n';
    return count;
}
