/* Ways to simplify a failing yard. Each candidate has fewer cells or fewer requests, so shrinking ends. */
#include "impl/forklift/problem/rules.h"

enum { READABLE_SIDE = 5, READABLE_CELLS = READABLE_SIDE * READABLE_SIDE };
enum { CORNERS = 4, CORNER_SIZES = 3, SEAMS = 2000, SEAMS_PER_SWAP = 200 };
enum axis { ROWS, COLUMNS, REQUESTS, AXES };

/* A run of rows, columns or requests to leave out. */
struct gap {
    uint32_t start;
    uint32_t length;
};

static uint32_t across(struct gap gap, uint32_t index)
{
    return index < gap.start ? index : index + gap.length;
}

static bool copy_without(const struct yard *yard, const struct gap gaps[AXES], struct draft *draft,
                         struct buffer *candidate)
{
    *draft = (struct draft){yard->rows - gaps[ROWS].length, yard->columns - gaps[COLUMNS].length,
                            (uint32_t)yard->request_count - gaps[REQUESTS].length};
    if (!forklift_lay_out(draft, candidate))
        return false;
    uint8_t *cell = draft->kinds;
    for (uint32_t row = 0; row < draft->rows; row++) {
        const uint8_t *const kinds = yard->kinds + (size_t)across(gaps[ROWS], row) * yard->columns;
        for (uint32_t column = 0; column < draft->columns; column++)
            *cell++ = kinds[across(gaps[COLUMNS], column)];
    }
    for (uint32_t index = 0; index < draft->request_count; index++)
        draft->requests[index] = yard->requests[across(gaps[REQUESTS], index)];
    return true;
}

static enum shrink_step leave_out(const struct yard *yard, const struct gap gaps[AXES],
                                  struct buffer *candidate)
{
    if (gaps[ROWS].length + gaps[COLUMNS].length + gaps[REQUESTS].length == 0)
        return SHRINK_SKIP;
    struct draft draft;
    return copy_without(yard, gaps, &draft, candidate) ? SHRINK_CANDIDATE : SHRINK_END;
}

static struct gap all_but(uint32_t kept, uint32_t extent, bool keep_start)
{
    return (struct gap){keep_start ? kept : 0, extent > kept ? extent - kept : 0};
}

static enum shrink_step keep_corner(const struct yard *yard, size_t step, struct buffer *candidate)
{
    const uint32_t side = (uint32_t)READABLE_SIDE << step / CORNERS;
    const struct gap gaps[AXES] = {all_but(side, yard->rows, step & 1),
                                   all_but(side, yard->columns, step & 2)};
    return leave_out(yard, gaps, candidate);
}

/* A place below `extent` that looks random, but depends on the step and the line alone. */
static uint32_t scattered(size_t step, uint32_t line, uint32_t extent)
{
    const uint64_t mixed = (step << 32 | line) * UINT64_C(0x9E3779B97F4A7C15);
    return (uint32_t)(((mixed ^ mixed >> 29) * UINT64_C(0x9E3779B97F4A7C15) >> 32) * extent >> 32);
}

/* The last resort for a yard that is still hard to read. Round a winding hole no straight line can be spared,
 * but a ragged one often can: a cell from each column, or from each row, with the rest closing up. */
static enum shrink_step cut_seam(const struct yard *yard, size_t step, struct buffer *candidate)
{
    if (yard_cells(yard) <= READABLE_CELLS || step >= SEAMS)
        return SHRINK_END;
    const bool drops_row = step % 2 == 0;
    if ((drops_row ? yard->rows : yard->columns) == 1)
        return SHRINK_SKIP;
    struct draft draft;
    if (!copy_without(yard, (const struct gap[AXES]){{0, drops_row}, {0, !drops_row}}, &draft, candidate))
        return SHRINK_END;
    for (uint32_t row = 0; row < draft.rows; row++)
        for (uint32_t column = 0; column < draft.columns; column++) {
            const size_t from_row = row + (drops_row && row >= scattered(step, column, yard->rows));
            const size_t from_column = column + (!drops_row && column >= scattered(step, row, yard->columns));
            draft.kinds[row * draft.columns + column] = yard->kinds[from_row * yard->columns + from_column];
        }
    /* Later steps also swap a few cells for others of the yard. */
    const uint32_t cells = draft.rows * draft.columns;
    for (uint32_t swap = 1; swap <= step / SEAMS_PER_SWAP; swap++)
        draft.kinds[scattered(step, -swap, cells)] = yard->kinds[scattered(step + SEAMS, swap, cells)];
    return SHRINK_CANDIDATE;
}

/* First a corner alone; then without a half, a quarter, and so on, of the rows, the columns or the requests.
 */
enum shrink_step forklift_shrink(const struct instance *instance, size_t step, struct buffer *candidate)
{
    const struct yard yard = forklift_yard(instance);
    if (step < CORNERS * CORNER_SIZES)
        return keep_corner(&yard, step, candidate);
    step -= CORNERS * CORNER_SIZES;

    const uint32_t extents[AXES] = {yard.rows, yard.columns, (uint32_t)yard.request_count};
    for (unsigned halvings = 1; FORKLIFT_MOST_CELLS >> halvings > 0; halvings++)
        for (size_t axis = 0; axis < AXES; axis++) {
            const uint32_t length = extents[axis] >> halvings;
            const uint32_t places = length > 0 ? extents[axis] / length : 0;
            if (step < places) {
                struct gap gaps[AXES] = {{0}};
                gaps[axis] = (struct gap){extents[axis] - ((uint32_t)step + 1) * length, length};
                return leave_out(&yard, gaps, candidate);
            }
            step -= places;
        }
    return cut_seam(&yard, step, candidate);
}
