/* Supply Stacks on the C++ library's std::deque: a chain of fixed blocks per stack, so growing copies
 * nothing.
 *
 *     cranebench run stacks --with deque.cpp
 */
#include "stacks.h"

#include <deque>
#include <new>
#include <vector>

static void carry(std::deque<char> &source, std::deque<char> &target, std::ptrdiff_t count, crane crane)
{
    if (crane == CRANE_9000)
        target.insert(target.end(), source.rbegin(), source.rbegin() + count);
    else
        target.insert(target.end(), source.end() - count, source.end());
    source.erase(source.end() - count, source.end());
}

/* The caller is C, so no exception may leave. */
static outcome solve(const stacks *stacks, crane crane, char *tops)
{
    try {
        std::vector<std::deque<char>> piles;
        piles.reserve(stacks->count);
        for (size_t stack = 0; stack < stacks->count; stack++)
            piles.emplace_back(stacks->crates + stacks->floors[stack],
                               stacks->crates + stacks->floors[stack + 1]);
        for (size_t i = 0; i < stacks->move_count; i++) {
            const move &move = stacks->moves[i];
            if (move.from != move.to)
                carry(piles[move.from], piles[move.to], move.count, crane);
        }
        for (const std::deque<char> &pile : piles)
            *tops++ = pile.empty() ? char{NO_CRATE} : pile.back();
        return SOLVED;
    } catch (const std::bad_alloc &) {
        return OUT_OF_MEMORY;
    }
}

STACKS_IMPLEMENTATION(.name = "deque", .idea = "a std::deque per stack", .cost = "O(crates moved)",
                      .solve = solve);
