/* The short cuts through usual text give just what the general reader gives, errors included. */
#include "tests/impl/stacks/support.h"
#include "tests/support/test.h"

static struct buffer text_of_workload(const char *name, size_t size, uint64_t seed, bool crlf)
{
    struct buffer instance = generated(name, size, seed);
    struct buffer text = written(&instance);
    buffer_free(&instance);
    if (!crlf)
        return text;
    struct buffer converted = {0};
    for (const char *at = text.data; at < (const char *)text.data + text.size; at++)
        assert_true(*at == '\n' ? buffer_append(&converted, "\r\n", 2) : buffer_append(&converted, at, 1));
    buffer_free(&text);
    return converted;
}

static const char *const workloads[] = {"puzzle", "tall", "wide", "edges"};

TEST(they_agree_wherever_the_text_ends)
{
    for (unsigned form = 0; form < 8; form++) {
        struct buffer text = text_of_workload(workloads[form / 2], 130, form, form % 2);
        for (size_t size = 0; size <= text.size; size += size < 700 ? 1 : 7)
            assert_true(readers_agree(text.data, size));
        buffer_free(&text);
    }
}

TEST(they_agree_on_damaged_text)
{
    static const char likely[] = "0123456789 \n\r\t/:[]@AZaz{emov\0\x80\xB0";
    struct random random = random_seeded(1, 0);
    for (unsigned trial = 0; trial < 3000; trial++) {
        struct buffer text =
            text_of_workload(workloads[trial % 4], trial % 16 < 4 ? 300 : 30, trial, trial % 3 == 0);
        char *const bytes = text.data;
        require(bytes != NULL);
        const size_t place = random_below(&random, (uint32_t)text.size);
        const uint32_t damage = random_below(&random, 4);
        if (damage == 0)
            memmove(bytes + place, bytes + place + 1, --text.size - place);
        if (damage == 1)
            memmove(bytes + place + 1, bytes + place, text.size - place - 1);
        if (damage > 0)
            bytes[place] = likely[random_below(&random, sizeof likely - 1)];
        if (!readers_agree(bytes, text.size))
            fail_msg("trial %u", trial);
        buffer_free(&text);
    }
}

TEST(they_agree_on_every_byte_in_a_line)
{
    for (unsigned crlf = 0; crlf < 2; crlf++) {
        char text[512];
        const char *const end = crlf ? "\r\n" : "\n";
        char *at = text;
        for (unsigned row = 0; row < 12; row++)
            at = stpcpy(stpcpy(at, "[A] [B] [C]"), end);
        char *const moves = stpcpy(stpcpy(stpcpy(at, " 1   2   3 "), end), end);
        at = stpcpy(stpcpy(moves, "move 11 from 1 to 3"), end);
        char *const after = at = stpcpy(stpcpy(at, "move 2 from 3 to 2"), end);
        for (unsigned line = 0; line < 4; line++)
            at = stpcpy(stpcpy(at, "move 1 from 2 to 1"), end);
        for (char *place = moves - 30; place < after; place++) {
            const char original = *place;
            for (unsigned byte = 0; byte < 256; byte++) {
                *place = (char)byte;
                assert_true(readers_agree(text, (size_t)(at - text)));
            }
            *place = original;
        }
    }
}

TEST(they_agree_on_a_text_long_enough_for_threads)
{
    static const char *const damages[] = {"move 0", "move 9", "Move 1", "\n\n\n\n\n\n"};
    for (unsigned trial = 0; trial < 6; trial++) {
        struct buffer text = text_of_workload(trial < 5 ? "puzzle" : "wide", 115000, trial, false);
        const size_t place = trial % 2 ? text.size / 2 + 5000 : text.size / 4;
        if (trial < 4)
            memcpy(memmem((char *)text.data + place, 200, "move ", 5), damages[trial], 6);
        assert_true(readers_agree(text.data, text.size));
        buffer_free(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_agree_wherever_the_text_ends),
        cmocka_unit_test(they_agree_on_damaged_text),
        cmocka_unit_test(they_agree_on_every_byte_in_a_line),
        cmocka_unit_test(they_agree_on_a_text_long_enough_for_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
