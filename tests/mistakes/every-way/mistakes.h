/* One small job, which is to change each byte to a letter, done rightly and with each common mistake. The
 * files beside this one offer all of them through each way in. */
#pragma once

#include <stdint.h>
#include <stdlib.h>
#include <unistd.h>

#define JOB(name) static inline size_t name(const uint8_t *in, size_t size, uint8_t *out)

static inline uint8_t letter_for(uint8_t byte)
{
    return (uint8_t)('a' + byte % 26);
}

JOB(plain)
{
    for (size_t at = 0; at < size; at++)
        out[at] = letter_for(in[at]);
    return size;
}

JOB(right)
{
    for (size_t at = size; at-- > 0;)
        out[at] = letter_for(in[at]);
    return size;
}

JOB(changes_a_byte)
{
    plain(in, size, out);
    out[size / 2] = '!';
    return size;
}

JOB(forgets_the_tail)
{
    return plain(in, size - size % 4, out);
}

JOB(misses_size_0)
{
    out[0] = '!';
    return plain(in, size, out) + (size == 0);
}

JOB(does_nothing)
{
    return in == out && size;
}

JOB(crashes)
{
    if (plain(in, size, out) == size)
        abort();
    return size;
}

JOB(exits)
{
    _exit(plain(in, size, out) != size);
}

JOB(reads_past_end)
{
    (void)((const volatile uint8_t *)in)[size];
    return plain(in, size, out);
}

JOB(needs_alignment)
{
    return plain(in, (uintptr_t)in % 16 == 5 ? size / 2 : size, out);
}

JOB(needs_clear_room)
{
    for (size_t at = 0; at < size; at++)
        out[at] |= letter_for(in[at]);
    return size;
}

JOB(writes_past_room)
{
    out[8 * size + 256] = 0;
    return plain(in, size, out);
}

JOB(claims_too_much)
{
    return 8 * plain(in, size, out) + 257;
}

JOB(leaks)
{
    void *volatile lost = malloc(100);
    (void)lost;
    return plain(in, size, out); // NOLINT(clang-analyzer-unix.Malloc)
}

/* Not a mistake: it must not be taken for a leak. */
JOB(keeps_a_table)
{
    static uint8_t *table;
    static size_t capacity;
    if (size >= capacity) {
        free(table);
        table = (uint8_t *)malloc(capacity = size + 1);
    }
    return right(in, plain(in, size, table), out);
}

// clang-format off
#define EACH_JOB(DO) \
    DO(plain) DO(right) DO(changes_a_byte) DO(forgets_the_tail) DO(misses_size_0) DO(does_nothing) \
    DO(crashes) DO(exits) DO(reads_past_end) DO(needs_alignment) DO(needs_clear_room) \
    DO(writes_past_room) DO(claims_too_much) DO(leaks) DO(keeps_a_table)
// clang-format on
