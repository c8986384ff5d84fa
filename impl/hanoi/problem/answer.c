/* The answer's text: the number of moves, then the two pegs of each. */
#include "impl/hanoi/problem/numbers.h"
#include "impl/hanoi/problem/rules.h"

#include <inttypes.h>
#include <string.h>

enum { MOVE_BYTES = 4, CHUNK_MOVES = 4096, LAST_DIGIT = 9 };

/* Brackets only group the moves of a printed list, and the count says where that ends. */
static void skip_punctuation(struct text *text)
{
    static const char brackets[] = "[](){}";
    for (skip_separators(text); !text_ended(text) && memchr(brackets, *text->at, strlen(brackets));
         skip_separators(text))
        text->at++;
}

/* Takes moves of the usual form, each a line end and "F T" with a line end behind it. Returns how many. */
static size_t take_plain_moves(struct text *text, uint8_t *moves, size_t most)
{
    const char *at = text->at;
    const char *const end = text->end;
    size_t taken = 0;
    for (; taken < most && end - at > MOVE_BYTES + 1; taken++) {
        const char *line = at;
        if (*line == '\r')
            line++;
        if (line[0] != '\n' || !is_digit(line[1]) || line[2] != ' ' || !is_digit(line[3]) ||
            (line[4] != '\n' && line[4] != '\r'))
            break;
        moves[taken] = move_of((unsigned)(line[1] - '0'), (unsigned)(line[3] - '0'));
        at = line + MOVE_BYTES;
    }
    text->at = at;
    text->line += taken;
    return taken;
}

/* Any one digit passes for a peg here, so that the checker can name whichever bad move comes first. */
static bool take_peg(struct text *text, size_t move, uint64_t count, uint64_t *peg, struct error *error)
{
    const uint64_t last_line = text->line;
    skip_punctuation(text);
    struct text start = *text;
    if (text_ended(&start))
        start.line = last_line;
    return (take_whole_number(text, peg) && *peg <= LAST_DIGIT) ||
           refuse_unexpected(start, error, "a peg (1, 2 or 3) in move %zu of %" PRIu64, move + 1, count);
}

static bool take_moves(struct text *text, uint64_t count, struct buffer *answer, struct error *error)
{
    for (answer->size = 0; answer->size < count;) {
        const size_t batch = count - answer->size < CHUNK_MOVES ? count - answer->size : CHUNK_MOVES;
        if (!buffer_reserve(answer, answer->size + batch))
            return refuse_memory(error);
        uint8_t *const moves = (uint8_t *)answer->data + answer->size;
        const size_t taken = take_plain_moves(text, moves, batch);
        answer->size += taken;
        if (taken == batch)
            continue;
        uint64_t from = 0;
        uint64_t to = 0;
        if (!take_peg(text, answer->size, count, &from, error) ||
            !take_peg(text, answer->size, count, &to, error))
            return false;
        moves[taken] = move_of((unsigned)from, (unsigned)to);
        answer->size++;
    }
    return true;
}

bool hanoi_take_plan(struct text *text, uint64_t count, struct buffer *answer, struct error *error)
{
    if (!take_moves(text, count, answer, error))
        return false;
    skip_punctuation(text);
    return text_ended(text) ||
           refuse_unexpected(*text, error, "the end of the plan after move %" PRIu64 ", the last", count);
}

bool hanoi_read_answer(struct text *text, const struct task *task, struct buffer *answer, struct error *error)
{
    (void)task;
    uint64_t count = 0;
    return take_count(text, "moves", 0, HANOI_MOST_MOVES, &count, error) &&
           hanoi_take_plan(text, count, answer, error);
}

static char peg_digit(unsigned peg)
{
    return (char)(peg <= LAST_DIGIT ? '0' + peg : '?');
}

void hanoi_write_answer(const struct buffer *answer, FILE *stream)
{
    const uint8_t *const moves = answer->data;
    fprintf(stream, "%zu\n", answer->size);
    char lines[CHUNK_MOVES][MOVE_BYTES];
    for (size_t first = 0; first < answer->size && !ferror(stream); first += CHUNK_MOVES) {
        const size_t count = answer->size - first < CHUNK_MOVES ? answer->size - first : CHUNK_MOVES;
        for (size_t line = 0; line < count; line++) {
            lines[line][0] = peg_digit(move_from(moves[first + line]));
            lines[line][1] = ' ';
            lines[line][2] = peg_digit(move_to(moves[first + line]));
            lines[line][3] = '\n';
        }
        fwrite(lines, MOVE_BYTES, count, stream);
    }
}
