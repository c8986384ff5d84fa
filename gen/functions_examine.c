/* The first steps put the input, and then the output, where going past the end faults. The rest go through
 * every alignment. Each step differs from those before it in one way, so a failure has one explanation.
 */
#include "gen/functions_examine.h"

#include "gen/functions_room.h"

#include <math.h>
#include <stdlib.h>

enum { WIDEST_VECTOR = 64, SLACK_BYTES = 4096, OTHER_DIRT = 0x5A };
enum { ALIGNED_AS_IF_FENCED, INPUT_FENCED, OUTPUT_FENCED, FIRST_ALIGNMENT };

_Static_assert((int)LEAST_EXAMINATIONS > FIRST_ALIGNMENT &&
                   MOST_EXAMINATIONS >= FIRST_ALIGNMENT + WIDEST_VECTOR,
               "the steps must reach the alignments");

/* How far past a vector's boundary the step's input or output starts. */
static size_t offset_for(unsigned step, size_t size, size_t item)
{
    /* Slow functions get few steps, so each size starts elsewhere. An odd stride meets every offset. */
    enum { STRIDE = 37 };
    return (step < FIRST_ALIGNMENT ? -size : (size / item + (size_t)step * STRIDE) * item) % WIDEST_VECTOR;
}

/* Room for `size` bytes, which like the bytes around it holds nothing that a function may count on. */
static char *place(struct fenced *memory, size_t size, size_t offset, bool at_fence)
{
    char *const end = fenced_end(memory, size + 2 * (size_t)SLACK_BYTES);
    if (!end)
        return NULL;
    char *start = end - size - (at_fence ? 0 : SLACK_BYTES);
    start -= at_fence ? 0 : ((uintptr_t)start - offset) % WIDEST_VECTOR;
    memset(start - WIDEST_VECTOR, OTHER_DIRT, WIDEST_VECTOR + size + (at_fence ? 0 : WIDEST_VECTOR));
    return start;
}

/* Each may be within the tolerance of the right answer, on either side of it. */
static bool are_close(const double *first, const double *second, double tolerance)
{
    return *first == *second || (isnan(*first) && isnan(*second)) ||
           fabs(*first - *second) <= 2 * tolerance * fmax(1, fmin(fabs(*first), fabs(*second)));
}

static bool refuse_change(enum function_kind kind, const struct buffer *first, const struct buffer *again,
                          size_t offset, struct error *error)
{
    const uint8_t *const before = first->data;
    const uint8_t *const after = again->data;
    size_t at = 0;
    while (at < first->size && at < again->size && before[at] == after[at])
        at++;
    if (kind == FUNCTION_FILLING && offset == 0 && at < again->size && first->size == again->size)
        return refuse(error, "it leaves byte %zu of its output to chance: the room is not cleared for it",
                      at + 1);
    if (offset == 0)
        return refuse(error, "its answer to one input changes from call to call");
    return refuse(error, "its answer changes when its input starts %zu byte%s past a %d-byte boundary%s",
                  offset, offset == 1 ? "" : "s", WIDEST_VECTOR,
                  kind == FUNCTION_REAL ? "; if that is only rounding, give a larger --tolerance" : "");
}

bool examine_function(const struct raced_functions *raced, function_check *check,
                      const struct examination *examination, struct error *error)
{
    static struct fenced inputs;
    static struct fenced outputs;
    static struct buffer value;
    const unsigned step = examination->step;
    const bool fills = raced->kind == FUNCTION_FILLING;
    const size_t size = function_size(examination->task);
    const size_t room = fills ? function_room(examination->task) : 0;
    const size_t item = raced->item ? (size_t)abs(raced->item) : 1;
    const size_t offset = step == OUTPUT_FENCED ? 0 : offset_for(step, size, item);
    char *const input = place(&inputs, size, offset, step == INPUT_FENCED);
    char *const output = place(&outputs, room, offset_for(step, room, 1), step == OUTPUT_FENCED);
    if (!input || !output)
        return refuse_memory(error);
    struct function_input *const instance = (struct function_input *)input - 1;
    struct function_target target = {size, fills ? output : input};
    instance->size = size;
    memcpy(input, function_bytes(examination->task), size);

    if (step == INPUT_FENCED)
        error_set(error, ERROR_INVALID, 0, "it goes past the end of its input");
    else if (step == OUTPUT_FENCED)
        error_set(error, ERROR_INVALID, 0, "%s",
                  fills ? "it goes past the end of its output's room" : "it fails on a second call");
    else
        error_set(error, ERROR_INVALID, 0, "it fails when its input%s is not aligned",
                  fills ? " or output" : "");
    const struct task task = {(const struct instance *)instance, .prepared = (struct prepared *)&target};
    if (examination->implementation->solve(&task, &value) != SOLVED)
        return false;
    const struct buffer again =
        fills || raced->kind == FUNCTION_IN_PLACE ? (struct buffer){target.bytes, target.size} : value;
    /* An answer that is changed by the bytes past the input is better explained by the fence. */
    return step < OUTPUT_FENCED || buffer_equal(examination->answer, &again) ||
           (check && check(function_bytes(examination->task), size / item, again.data, again.size / item)) ||
           (raced->kind == FUNCTION_REAL &&
            are_close(examination->answer->data, again.data, examination->tolerance)) ||
           refuse_change(raced->kind, examination->answer, &again, offset, error);
}
