/* Workloads for Forklift and Crane.
 *
 * A few dozen crane requests empty any yard, and a forklift clears a yard of few kinds in no time. So each
 * raced workload paces its requests: the last ones still find containers to take.
 */
#include "gen/workload.h"
#include "impl/forklift/problem/instance.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { REQUESTS_PER_ROW = 2 };

static uint32_t smaller(uint64_t first, uint64_t second)
{
    return (uint32_t)(first < second ? first : second);
}

static uint8_t random_kind(struct random *random, uint32_t kinds)
{
    return (uint8_t)random_below(random, kinds);
}

/* Kinds from `first` to `first + kinds - 1`, four to a random word: its leading digits in base `kinds`. */
static void fill(uint8_t *cells, size_t count, uint32_t first, uint32_t kinds, struct random *random)
{
    for (size_t cell = 0; cell < count;) {
        uint32_t fraction = random_word(random);
        for (int digit = 0; digit < 4 && cell < count; digit++) {
            const uint64_t scaled = (uint64_t)fraction * kinds;
            cells[cell++] = (uint8_t)(first + (scaled >> 32));
            fraction = (uint32_t)scaled;
        }
    }
}

static void fill_yard(const struct draft *draft, uint32_t kinds, struct random *random)
{
    fill(draft->kinds, (size_t)draft->rows * draft->columns, 0, kinds, random);
}

static void fill_forklift_requests(const struct draft *draft, uint32_t kinds, struct random *random)
{
    for (uint32_t index = 0; index < draft->request_count; index++)
        draft->requests[index] = (struct request){.kind = random_kind(random, kinds)};
}

/* Gives the crane `count` of the requests, all choices being equally likely. */
static void assign_cranes(const struct draft *draft, uint32_t count, struct random *random)
{
    for (uint32_t index = 0; index < draft->request_count && count > 0; index++)
        if (random_below(random, draft->request_count - index) < count) {
            draft->requests[index].by_crane = true;
            count--;
        }
}

/* About square, and short of `size` cells by less than a column. */
static struct draft square(size_t size)
{
    const uint32_t rows = (uint32_t)sqrt((double)size);
    return (struct draft){rows, (uint32_t)(size / rows), REQUESTS_PER_ROW * rows};
}

static int16_t nearer(int16_t first, int16_t second)
{
    return (int16_t)(first < second ? first : second);
}

/* What a cell of some kind becomes, with `depth` cells between it and the nearest edge of a yard of `rows`.
 */
typedef uint8_t ring_rule(uint8_t kind, uint16_t depth, uint16_t rows);

/* A square yard's side fits 16 bits, and in those the compiler does many cells at once. */
static inline void lay_rings(const struct draft *draft, ring_rule *rule)
{
    const int16_t rows = (int16_t)draft->rows;
    const int16_t columns = (int16_t)draft->columns;
    for (int16_t row = 0; row < rows; row++) {
        uint8_t *const cells = draft->kinds + (ptrdiff_t)row * columns;
        const int16_t deepest = nearer(row, (int16_t)(rows - 1 - row));
        for (int16_t column = 0; column < columns; column++) {
            const int16_t depth = nearer(deepest, nearer(column, (int16_t)(columns - 1 - column)));
            cells[column] = rule(cells[column], (uint16_t)depth, (uint16_t)rows);
        }
    }
}

enum { SETTING_KINDS, SETTING_CRANES, SETTING_REQUESTS, SETTING_ROWS };

static bool generate_random(const struct recipe *recipe, struct random *random, struct buffer *instance)
{
    struct draft draft = square(recipe->size);
    if (recipe->settings[SETTING_ROWS] > 0) {
        draft.rows = smaller(recipe->settings[SETTING_ROWS], recipe->size);
        draft.columns = (uint32_t)(recipe->size / draft.rows);
        draft.request_count = smaller((uint64_t)REQUESTS_PER_ROW * draft.rows, FORKLIFT_MOST_REQUESTS);
    }
    if (recipe->settings[SETTING_REQUESTS] > 0)
        draft.request_count = (uint32_t)recipe->settings[SETTING_REQUESTS];
    if (!forklift_lay_out(&draft, instance))
        return false;
    const uint32_t kinds = (uint32_t)recipe->settings[SETTING_KINDS];
    fill_yard(&draft, kinds, random);
    fill_forklift_requests(&draft, kinds, random);
    assign_cranes(&draft, (uint32_t)recipe->settings[SETTING_CRANES], random);
    return true;
}

WORKLOAD(.problem = "forklift", .name = "random", .shape = "26 kinds, a handful of crane requests",
         .exposes = "the judge's own shape", .judge_like = true,
         .settings = {{"kinds", "kinds of container", KINDS, 1, KINDS},
                      {"cranes", "requests that go to the crane", 5, 0, FORKLIFT_MOST_REQUESTS},
                      {"requests", "requests in all; 0 for two a row", 0, 0, FORKLIFT_MOST_REQUESTS},
                      {"rows", "rows of the yard; 0 for a square", 0, 0, FORKLIFT_MOST_CELLS}},
         .generate = generate_random);

enum { RING_KINDS = 5, CYCLE = 25, UNWANTED = 25, LOTS = 16 };

static uint8_t peel_kind(uint8_t lot, uint16_t depth, uint16_t rows)
{
    (void)rows;
    const uint8_t kind = (uint8_t)(depth % (CYCLE / RING_KINDS) * RING_KINDS + lot % RING_KINDS);
    return lot == LOTS - 1 ? UNWANTED : kind;
}

/* The yard is an onion. Each ring mixes five kinds and the requests name them ring by ring, so each takes a
 * fifth of a ring. One container in sixteen is of a kind that nobody asks for. */
static bool generate_peel(const struct recipe *recipe, struct random *random, struct buffer *instance)
{
    struct draft draft = square(recipe->size);
    if (!forklift_lay_out(&draft, instance))
        return false;
    fill_yard(&draft, LOTS, random);
    lay_rings(&draft, peel_kind);
    for (uint32_t index = 0; index < draft.request_count; index++)
        draft.requests[index] = (struct request){.kind = (uint8_t)(index % CYCLE)};
    return true;
}

WORKLOAD(.problem = "forklift", .name = "peel", .shape = "forklift only, a thin layer a request",
         .exposes = "a whole-grid pass per request", .judge_like = true, .generate = generate_peel);

enum { ORDINARY = 22, MOAT_KINDS = 3, WALL = 25, LEFT_IN_MOAT = 3 };

static uint8_t sealed_kind(uint8_t kind, uint16_t depth, uint16_t rows)
{
    const uint16_t wall = rows / 8;
    const uint16_t deepest_moat = rows / 4;
    const uint8_t craned = (uint8_t)(ORDINARY + kind % MOAT_KINDS);
    const bool is_craned = (depth > wall) & (depth <= deepest_moat) & (kind >= LEFT_IN_MOAT);
    const uint8_t unless_wall = is_craned ? craned : kind;
    return depth == wall ? WALL : unless_wall;
}

/* From the edge inwards: ordinary containers, a wall, a wide moat and an ordinary core. The crane empties
 * most of the moat while the forklift works towards the wall. That is asked for in the last quarter, and then
 * the core. */
static bool generate_sealed(const struct recipe *recipe, struct random *random, struct buffer *instance)
{
    struct draft draft = square(recipe->size);
    if (!forklift_lay_out(&draft, instance))
        return false;
    fill_yard(&draft, ORDINARY, random);
    lay_rings(&draft, sealed_kind);
    fill_forklift_requests(&draft, ORDINARY, random);
    for (uint32_t turn = 0; turn < MOAT_KINDS; turn++)
        draft.requests[draft.request_count * (turn + 1) / 8] =
            (struct request){(uint8_t)(ORDINARY + turn), true};
    draft.requests[draft.request_count * 3 / 4] = (struct request){.kind = WALL};
    return true;
}

WORKLOAD(.problem = "forklift", .name = "sealed",
         .shape = "the crane empties a large region behind a wall that is opened late",
         .exposes = "searching the same hole again", .judge_like = true, .generate = generate_sealed);

/* A maze's junctions lie three cells apart. Diagonally beside each is an alcove, which opens no short cut. */
enum { MAZE_PITCH = 3, MAZE_LOOSE_KINDS = 24, MAZE_CORRIDOR = 24, MAZE_WALL = 25 };

/* What the digger knows of a junction: the way by which it came, below WAYS, or one of these. */
enum { WAYS = 4, BEYOND_MAZE = WAYS, UNDUG };

/* One of the ways out of `junction` that lead to an undug one, or WAYS. */
static unsigned choose_way(const uint8_t *junction, const ptrdiff_t steps[WAYS], struct random *random)
{
    unsigned open[WAYS + 1];
    unsigned count = 0;
    for (unsigned way = 0; way < WAYS; way++) {
        open[count] = way;
        count += junction[steps[way]] == UNDUG;
    }
    return count > 0 ? open[random_below(random, count)] : WAYS;
}

/* Digs depth first, which makes corridors long. At even intervals it leaves a door in the passage: a
 * container that the next request asks for. `junctions` has a frame, and is `stride` wide. */
static void dig(const struct draft *draft, uint8_t *junctions, ptrdiff_t stride, size_t count,
                struct random *random)
{
    const ptrdiff_t steps[WAYS] = {-stride, -1, 1, stride};
    const ptrdiff_t cell_steps[WAYS] = {-(ptrdiff_t)draft->columns, -1, 1, draft->columns};
    uint8_t *junction = junctions + stride + 1;
    uint8_t *cell = draft->kinds + draft->columns + 1;
    *junction = 0; /* any way will do: the digging ends before it could go back from here */
    *cell = cell[-1] = MAZE_CORRIDOR;
    size_t door = 0;
    for (size_t dug = 1; dug < count;) {
        const unsigned way = choose_way(junction, steps, random);
        if (way == WAYS) {
            cell -= MAZE_PITCH * cell_steps[*junction];
            junction -= steps[*junction];
            continue;
        }
        const ptrdiff_t step = cell_steps[way];
        cell[step] = cell[2 * step] = cell[3 * step] = MAZE_CORRIDOR;
        /* The requests run out when two thirds is dug: the rest is dead ends, which would keep none of them
         * busy. */
        if (dug++ * draft->request_count * 3 / 2 >= (door + 1) * count) {
            const uint8_t kind = draft->requests[1 + door++ % (draft->request_count - 1)].kind;
            cell[step > 0 ? 2 * step : step] = kind; /* the end that no alcove touches */
        }
        cell += MAZE_PITCH * step;
        junction += steps[way];
        *junction = (uint8_t)way;
    }
}

/* The first request cranes out a maze. Each of the others opens a door to its next stretch. */
static bool generate_maze(const struct recipe *recipe, struct random *random, struct buffer *instance)
{
    struct draft draft = square(recipe->size);
    const size_t down = (draft.rows - 1) / MAZE_PITCH;
    const size_t across = (draft.columns - 1) / MAZE_PITCH;
    const size_t stride = across + 2;
    uint8_t *const junctions = malloc((down + 2) * stride);
    const bool allocated = junctions && forklift_lay_out(&draft, instance);
    if (allocated) {
        fill_forklift_requests(&draft, MAZE_LOOSE_KINDS, random);
        draft.requests[0] = (struct request){MAZE_CORRIDOR, true};
        memset(draft.kinds, MAZE_WALL, (size_t)draft.rows * draft.columns);
        memset(junctions, BEYOND_MAZE, (down + 2) * stride);
        for (size_t row = 0; row < down; row++) {
            memset(junctions + (row + 1) * stride + 1, UNDUG, across);
            uint8_t *const alcoves = draft.kinds + (row * MAZE_PITCH + 2) * draft.columns + 2;
            for (size_t column = 0; column < across; column++)
                alcoves[column * MAZE_PITCH] = random_kind(random, MAZE_LOOSE_KINDS);
        }
        if (down > 0)
            dig(&draft, junctions, (ptrdiff_t)stride, down * across, random);
    }
    free(junctions);
    return allocated;
}

WORKLOAD(.problem = "forklift", .name = "maze", .shape = "the crane leaves long winding corridors",
         .exposes = "flood fills that advance a step a sweep", .judge_like = true, .generate = generate_maze);

/* Kind 0 fills about half of the interior and none of the edge. The crane takes it early, which leaves a
 * sealed hole for the forklift to break into. */
static bool generate_dense(const struct recipe *recipe, struct random *random, struct buffer *instance)
{
    const uint32_t longest = smaller(square(recipe->size).rows, 9);
    struct draft draft = {0};
    draft.rows = random_between(random, smaller(longest, 5), longest);
    draft.columns = random_between(random, smaller(longest, 5), longest);
    draft.request_count = random_between(random, 3, 5);
    if (!forklift_lay_out(&draft, instance))
        return false;
    const uint32_t others = random_between(random, 2, 6);
    fill(draft.kinds, (size_t)draft.rows * draft.columns, 1, others, random);
    for (uint32_t row = 1; row + 1 < draft.rows; row++)
        for (uint32_t column = 1; column + 1 < draft.columns; column++)
            if (random_below(random, 5) < 3)
                draft.kinds[row * draft.columns + column] = 0;
    for (uint32_t index = 0; index < draft.request_count; index++)
        draft.requests[index] = (struct request){.kind = (uint8_t)random_between(random, 1, others)};
    draft.requests[random_below(random, 4) == 0] = (struct request){.kind = 0, .by_crane = true};
    return true;
}

WORKLOAD(.problem = "forklift", .name = "dense",
         .shape = "small yards of few kinds, with an early crane request",
         .exposes = "mistakes about holes, and about what one request may take", .judge_like = true,
         .verify_only = true, .generate = generate_dense);

/* One or two cells, about a multiple of a machine word, or anything small. */
static uint32_t odd_side(struct random *random)
{
    static const uint32_t ranges[][2] = {{1, 1}, {1, 3}, {3, 12}, {3, 40}, {61, 66}, {61, 66}, {126, 130}};
    const uint32_t *const range = ranges[random_below(random, sizeof ranges / sizeof *ranges)];
    return random_between(random, range[0], range[1]);
}

static bool generate_edges(const struct recipe *recipe, struct random *random, struct buffer *instance)
{
    const uint32_t first = smaller(odd_side(random), recipe->size);
    const uint32_t second = smaller(odd_side(random), recipe->size / first);
    const bool upright = random_below(random, 2);
    struct draft draft = {upright ? first : second, upright ? second : first};
    draft.request_count = random_below(random, 1U << random_between(random, 1, 7));
    if (!forklift_lay_out(&draft, instance))
        return false;
    const uint32_t kinds = random_between(random, 1, random_below(random, 2) ? 6 : KINDS);
    fill_yard(&draft, kinds, random);
    fill_forklift_requests(&draft, smaller(kinds + 1, KINDS), random);
    assign_cranes(&draft, random_below(random, kinds + 1), random);
    return true;
}

WORKLOAD(.problem = "forklift", .name = "edges",
         .shape = "one row, one column, no requests, sides around 64, few kinds with many crane requests",
         .exposes = "slips at the ends of rows, words and lists", .verify_only = true,
         .generate = generate_edges);
