/* With a word to a row, the whole yard moves a step in a few dozen vector instructions.
 *
 * Rows are dealt across the lanes: with V vectors, row r is lane r / V of vector r % V. The rows above and
 * below a vector's are then simply the vectors before and after it, and only the two ends need a shuffle.
 */
#include "impl/forklift/parts/small_yard.h"

#include <string.h>

enum { SMALL_YARD_SIDE = 64, KIND_BITS = 5, WORD_BYTES = 8 };

/* Sixteen vectors of two lanes. With more, a corridor is followed faster a cell at a time. */
enum { MOST_BASELINE_ROWS = 32 };

#define VECTOR_KERNEL "impl/forklift/parts/small_yard_kernel.h"
#include "impl/core/vector.h"

bool small_yard_fits(const struct yard *yard)
{
    return yard->columns <= SMALL_YARD_SIDE &&
           yard->rows <= (isa_level() == ISA_BASELINE ? MOST_BASELINE_ROWS : SMALL_YARD_SIDE);
}

size_t small_yard_solve(const struct yard *yard)
{
    return VECTOR_CHOOSE(solve)(yard);
}
