/* Ways to simplify a failing yard. Each candidate has fewer cells, or else fewer requests, or else fewer
 * kinds, so shrinking ends. */
#include "impl/forklift/problem/rules.h"

/* A run of rows, columns or requests to leave out. */
struct gap {
    uint32_t start;
    uint32_t length;
};

enum axis { ROWS, COLUMNS, REQUESTS, AXES };

struct edit {
    struct gap gaps[AXES];
    uint8_t renamed; /* this kind becomes `new_name` */
    uint8_t new_name;
};

static uint32_t across(struct gap gap, uint32_t index)
{
    return index < gap.start ? index : index + gap.length;
}

static uint8_t name_after(const struct edit *edit, uint8_t kind)
{
    return kind == edit->renamed ? edit->new_name : kind;
}

static enum shrink_step apply(const struct yard *yard, const struct edit *edit, struct buffer *candidate)
{
    struct draft draft = {yard->rows - edit->gaps[ROWS].length, yard->columns - edit->gaps[COLUMNS].length,
                          (uint32_t)yard->request_count - edit->gaps[REQUESTS].length};
    if (draft.rows == 0 || draft.columns == 0)
        return SHRINK_SKIP;
    if (!forklift_lay_out(&draft, candidate))
        return SHRINK_END;
    for (uint32_t row = 0; row < draft.rows; row++) {
        const uint8_t *const kinds = yard->kinds + (size_t)across(edit->gaps[ROWS], row) * yard->columns;
        for (uint32_t column = 0; column < draft.columns; column++)
            *draft.kinds++ = name_after(edit, kinds[across(edit->gaps[COLUMNS], column)]);
    }
    for (uint32_t index = 0; index < draft.request_count; index++) {
        draft.requests[index] = yard->requests[across(edit->gaps[REQUESTS], index)];
        draft.requests[index].kind = name_after(edit, draft.requests[index].kind);
    }
    return SHRINK_CANDIDATE;
}

enum shrink_step forklift_shrink(const struct instance *instance, size_t step, struct buffer *candidate)
{
    const struct yard yard = forklift_yard(instance);
    const uint32_t extents[AXES] = {yard.rows, yard.columns, (uint32_t)yard.request_count};
    struct edit edit = {0};
    for (unsigned halvings = 1; halvings < 30; halvings++)
        for (enum axis axis = ROWS; axis < AXES; axis++) {
            const uint32_t length = extents[axis] >> halvings;
            const uint32_t gaps = length ? extents[axis] / length : 0;
            if (step < gaps) {
                edit.gaps[axis] = (struct gap){extents[axis] - ((uint32_t)step + 1) * length, length};
                return apply(&yard, &edit, candidate);
            }
            step -= gaps;
        }
    return SHRINK_END;
}
