/* The loops of usual_moves.c, compiled once for each instruction set: see impl/core/vector.h. */

/* Notes as many line feeds as a block can hold, and then counts the real ones: that is cheaper than a loop of
 * unknown length. Stops at a block with too many. */
static inline size_t VECTOR(find_lines)(const char *at, const char *stop, struct batch *batch)
{
    size_t count = 0;
    for (const char *block = at; block < stop; block += BLOCK) {
        uint64_t feeds;
        if (stop - block >= BLOCK) {
            feeds = vector_find_in_64(block, '\n');
            __builtin_prefetch(block + BATCH_BYTES);
        } else {
            const unsigned seen = (unsigned)(BLOCK - (stop - block));
            block = stop - BLOCK;
            feeds = vector_find_in_64(block, '\n') >> seen << seen;
        }
        const size_t found = (size_t)__builtin_popcountll(feeds);
        if (found > MOST_LINES_IN_BLOCK)
            break;
        for (size_t slot = 0; slot < MOST_LINES_IN_BLOCK; slot++) {
            batch->feeds[count + slot] = block + __builtin_ctzll(feeds | LAST_BIT);
            feeds &= feeds - 1;
        }
        count += found;
    }
    return count;
}

/* A short line has one-digit stacks and one of two shapes, each with the line feed before it:
 *
 *     ????\nmov   e C from   _F to T\n
 *     ???\nmove   _CC from   _F to T\n
 *
 * Subtracting the least that each byte may be leaves the digits' values, and zeros. */
static inline bool VECTOR(convert_short)(const struct usual_run *run, struct batch *batch, size_t line_count)
{
    const bool has_returns = batch->feeds[0][-1] == '\r';
    const size_t bytes = (size_t)(batch->feeds[line_count - 1] + 1 - run->at);
    if (run->at[-1] != '\n' || bytes > line_count * (SHORTEST_USUAL_LINE + 1U + has_returns))
        return false;
    for (size_t line = 0; line < line_count; line++)
        copy_end(batch, line, batch->feeds[line] + 1 - has_returns);
    pad(batch, TAIL + 1, line_count);

    const vector_u64 zero = {0};
    const uint64_t last_stack = (run->stack_count < 9 ? run->stack_count : 9) - 1;
    const vector_u8 least_tail = (vector_u8)(zero + word_at(has_returns ? " 1 to 1\r" : " 1 to 1\n"));
    const vector_u8 most_tail = (vector_u8)(zero + (last_stack << 8 | last_stack << 48));
    vector_u8 faults = {0};
    for (size_t line = 0; line < line_count; line += VECTOR_BYTES / sizeof(uint64_t)) {
        const vector_u64 head = *(const vector_u64 *)&batch->words[HEAD][line];
        const vector_u64 middle = *(const vector_u64 *)&batch->words[MIDDLE][line];
        const vector_u64 tail = *(const vector_u64 *)&batch->words[TAIL][line];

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

/* Joins each lane's eight digit values in pairs, then fours, then all together. */
static inline vector_u64 VECTOR(join_digits)(vector_u64 values, vector_u64 *faults)
{
    const vector_u16 digits = (vector_u16)values;
    *faults |= (vector_u64)((vector_u8)digits > 9);
    const vector_u32 pairs = (vector_u32)((digits & 0xFF) * 10 + (digits >> 8));
    const vector_u64 fours = (vector_u64)((pairs & 0xFFFF) * 100 + (pairs >> 16));
    return (vector_u64)((vector_u32)(fours & 0xFFFF) * 10000) + (fours >> 32);
}

/* The stack, from 0, whose number of one to five digits ends each word. `bits` gets the number's width. */
static inline vector_u64 VECTOR(last_stack_in)(vector_u64 word, size_t stack_count, vector_u64 *bits,
                                               vector_u64 *faults)
{
    const vector_u64 values = word ^ EACH_BYTE('0');
    vector_u64 before = ((vector_u64)((vector_u8)values > 9) & UINT64_MAX >> 8) | 0xFFFFFF;
    before |= before >> 8;
    before |= before >> 16;
    vector_u64 widths = ~before & EACH_BYTE(8);
    widths += widths >> 32;
    widths += widths >> 16;
    *bits = (widths + (widths >> 8)) & 0xFF;
    const vector_u64 stack = VECTOR(join_digits)(values & ~before, faults) - 1;
    *faults |= (stack | (stack_count - 1 - stack)) & LAST_BIT;
    return stack;
}

/* Converts usual lines of any length, from the end backwards: each number found says how far to shift the
 * words to reach the next. Returns how many lines, from the first, it can vouch for. */
static inline size_t VECTOR(convert_any)(const struct usual_run *run, struct batch *batch, size_t line_count)
{
    const size_t count = cut_lines(run->at, batch, line_count);
    for (size_t line = 0; line < count; line += VECTOR_BYTES / sizeof(uint64_t)) {
        const vector_u64 head = *(const vector_u64 *)&batch->words[HEAD][line];
        const vector_u64 middle = *(const vector_u64 *)&batch->words[MIDDLE][line];
        const vector_u64 tail = *(const vector_u64 *)&batch->words[TAIL][line];
        vector_u64 faults = {0};

        vector_u64 to_bits;
        const vector_u64 to = VECTOR(last_stack_in)(tail, run->stack_count, &to_bits, &faults);
        const vector_u64 before_to = tail << to_bits | middle >> (64 - to_bits);
        const vector_u64 earlier = middle << to_bits | head >> (64 - to_bits);
        faults |= before_to >> 32 ^ word_at(" to \0\0\0");

        vector_u64 from_bits;
        const vector_u64 with_from = before_to << 32 | earlier >> 32;
        const vector_u64 from = VECTOR(last_stack_in)(with_from, run->stack_count, &from_bits, &faults);
        faults |= (with_from << from_bits | earlier << 32 >> (64 - from_bits)) >> 16 ^ word_at(" from \0");

        /* The count is what remains of the line: one to eight digits. */
        const vector_u64 length = *(const vector_u64 *)&batch->words[LENGTH][line];
        const vector_u64 spare_bits = 64 - (8 * (length - strlen("move  from  to ")) - to_bits - from_bits);
        const vector_u64 values = *(const vector_u64 *)&batch->words[COUNT][line] ^ EACH_BYTE('0');
        const vector_u64 crates = VECTOR(join_digits)(values << (spare_bits & 63), &faults);
        faults |= spare_bits >> 6;

        if (vector_sign_bits((vector_u8)((vector_u8)faults != 0)) != 0)
            return line;
        const vector_u64 moves = crates | from << 32 | to << 48;
        memcpy(&batch->moves[line], &moves, sizeof moves);
    }
    return count;
}

static void VECTOR(read_run)(struct usual_run *run)
{
    struct batch batch;
    for (ptrdiff_t bytes = FIRST_BATCH_BYTES;; bytes = BATCH_BYTES) {
        const size_t lines =
            VECTOR(find_lines)(run->at, run->stop - run->at > bytes ? run->at + bytes : run->stop, &batch);
        if (lines == 0)
            return;
        const size_t converted =
            VECTOR(convert_short)(run, &batch, lines) ? lines : VECTOR(convert_any)(run, &batch, lines);
        const size_t valid = track(run, batch.moves, converted);
        if (valid > 0)
            run->at = batch.feeds[valid - 1] + 1;
        run->next = mempcpy(run->next, batch.moves, valid * sizeof(struct move));
        if (valid < lines)
            return;
    }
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
