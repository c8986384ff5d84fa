/* Workloads for Supply Stacks. Size is the number of moves. */
#include "gen/workload.h"
#include "impl/stacks/problem/instance.h"
#include "impl/stacks/problem/rules.h"

#include <stdlib.h>

/* Every raced workload lists its settings in this order. */
enum { SETTING_STACKS, SETTING_CRATES, SETTING_LONGEST };

#define STACKS_SETTING(standard)                                                                             \
    {                                                                                                        \
        "stacks", "how many stacks", standard, 2, MOST_STACKS                                                \
    }
#define CRATES_SETTING(standard)                                                                             \
    {                                                                                                        \
        "crates", "how many crates; 0 for " standard, 0, 0, MOST_CRATES                                      \
    }
#define LONGEST_SETTING(standard)                                                                            \
    {                                                                                                        \
        "longest", "the most crates in one move", standard, 1, MOST_CRATES                                   \
    }

/* The stacks as the moves so far have left them. */
struct yard {
    uint32_t count;
    uint32_t *heights;
    uint32_t empty;    /* how many stacks are */
    uint16_t *by_fill; /* the stacks, the empty ones first, so that one draw finds either kind */
    uint16_t *places;  /* of each stack in `by_fill` */
};

static uint32_t smaller(uint64_t first, uint64_t second)
{
    return (uint32_t)(first < second ? first : second);
}

static inline void swap_into(struct yard *yard, uint16_t stack, uint32_t place)
{
    const uint16_t displaced = yard->by_fill[place];
    yard->by_fill[yard->places[stack]] = displaced;
    yard->places[displaced] = yard->places[stack];
    yard->by_fill[place] = stack;
    yard->places[stack] = (uint16_t)place;
}

/* The move is not idle. */
static inline void make_move(struct yard *yard, struct move move)
{
    if (yard->heights[move.to] == 0)
        swap_into(yard, move.to, --yard->empty);
    stacks_track(yard->heights, move);
    if (yard->heights[move.from] == 0)
        swap_into(yard, move.from, yard->empty++);
}

/* Any stack with crates gives any number of them to any other. */
static inline struct move any_move(const struct yard *yard, uint32_t longest, struct random *random)
{
    const uint16_t from = yard->by_fill[random_between(random, yard->empty, yard->count - 1)];
    const uint32_t other = random_below(random, yard->count - 1);
    const uint32_t count = random_between(random, 1, smaller(yard->heights[from], longest));
    return (struct move){.count = count, .from = from, .to = (uint16_t)(other + (other >= from))};
}

/* Empties no stack, and fills an empty one if there is any. There are more crates than stacks. */
static inline struct move filling_move(const struct yard *yard, uint32_t longest, struct random *random)
{
    struct move move;
    do
        move = any_move(yard, longest, random);
    while (move.count == yard->heights[move.from]);
    if (yard->empty > 0)
        move.to = yard->by_fill[random_below(random, yard->empty)];
    return move;
}

static bool draw(struct buffer *instance, size_t count, const uint32_t *heights, bool small_letters,
                 struct random *random)
{
    char *const crates = stacks_begin(instance, count, heights);
    if (!crates)
        return false;
    const size_t crate_count = stacks_of(instance->data).crate_count;
    static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    for (size_t crate = 0; crate < crate_count; crate++)
        crates[crate] = letters[random_below(random, small_letters ? 52 : 26)];
    return true;
}

/* The yard comes by value, so that its counts can stay in registers. */
static void play(struct yard yard, uint32_t longest, bool ends_filled, struct random *restrict random,
                 struct move *moves, size_t count)
{
    for (size_t index = 0; index < count; index++) {
        const bool must_fill = ends_filled && yard.empty + 1 >= count - index;
        const struct move move =
            must_fill ? filling_move(&yard, longest, random) : any_move(&yard, longest, random);
        make_move(&yard, move);
        moves[index] = move;
    }
}

/* Gives each stack at least one crate. */
typedef void stacker(const struct recipe *recipe, struct yard *yard, struct random *random);

static bool generate(const struct recipe *recipe, uint32_t count, stacker *stack_up, bool ends_filled,
                     struct random *random, struct buffer *instance)
{
    struct yard yard = {.count = count,
                        .heights = calloc(count, sizeof *yard.heights),
                        .by_fill = calloc(count, sizeof *yard.by_fill),
                        .places = calloc(count, sizeof *yard.places)};
    struct move *moves = NULL;
    if (yard.heights && yard.by_fill && yard.places) {
        for (uint32_t stack = 0; stack < count; stack++)
            yard.by_fill[stack] = yard.places[stack] = (uint16_t)stack;
        stack_up(recipe, &yard, random);
        if (draw(instance, count, yard.heights, false, random))
            moves = stacks_add_moves(instance, recipe->size);
    }
    const uint32_t longest = (uint32_t)recipe->settings[SETTING_LONGEST];
    if (moves)
        play(yard, longest, ends_filled, random, moves, recipe->size);
    free(yard.heights);
    free(yard.by_fill);
    free(yard.places);
    return moves != NULL;
}

/* Shuffles the judge's heights as it deals them. */
static void stack_like_judge(const struct recipe *recipe, struct yard *yard, struct random *random)
{
    for (uint32_t stack = 0; stack < yard->count; stack++) {
        const uint32_t other = random_below(random, stack + 1);
        yard->heights[stack] = yard->heights[other];
        yard->heights[other] =
            stacks_judge_heights[stack % JUDGE_STACKS] * (uint32_t)recipe->settings[SETTING_CRATES];
    }
}

static void stack_evenly(const struct recipe *recipe, struct yard *yard, struct random *random)
{
    (void)random;
    const uint64_t wanted =
        recipe->settings[SETTING_CRATES] ? recipe->settings[SETTING_CRATES] : recipe->size;
    const uint32_t crates = wanted > yard->count ? (uint32_t)wanted : yard->count;
    for (uint32_t stack = 0; stack < yard->count; stack++)
        yard->heights[stack] = crates / yard->count + (stack < crates % yard->count);
}

static bool puzzle(const struct recipe *recipe, struct random *random, struct buffer *instance)
{
    return generate(recipe, (uint32_t)recipe->settings[SETTING_STACKS], stack_like_judge, true, random,
                    instance);
}

static bool even(const struct recipe *recipe, struct random *random, struct buffer *instance)
{
    return generate(recipe, (uint32_t)recipe->settings[SETTING_STACKS], stack_evenly, false, random,
                    instance);
}

/* With as many crates as moves, building and freeing the stacks would cost a list more than the moves do. */
static bool single(const struct recipe *recipe, struct random *random, struct buffer *instance)
{
    struct recipe lighter = *recipe;
    if (lighter.settings[SETTING_CRATES] == 0)
        lighter.settings[SETTING_CRATES] = recipe->size / 16 + 1;
    return even(&lighter, random, instance);
}

static bool wide(const struct recipe *recipe, struct random *random, struct buffer *instance)
{
    const uint32_t count = smaller(recipe->settings[SETTING_STACKS], recipe->size / 10 + 2);
    return generate(recipe, count, stack_evenly, false, random, instance);
}

enum { MOST_EDGE_STACKS = 130 };

/* Favours moves of nothing and of everything, and lets a stack move onto itself. */
static struct move odd_move(const uint32_t *heights, uint32_t count, struct random *random)
{
    const uint16_t from = (uint16_t)random_below(random, count);
    const uint16_t to = (uint16_t)random_below(random, count);
    const uint32_t counts[] = {heights[from], heights[from] > 0, random_between(random, 0, heights[from])};
    return (struct move){.count = counts[smaller(random_below(random, 5), 2)], .from = from, .to = to};
}

static bool edges(const struct recipe *recipe, struct random *random, struct buffer *instance)
{
    static const uint32_t most_stacks[] = {1, 2, 4, 9, 20, MOST_EDGE_STACKS};
    static const uint32_t most_heights[] = {1, 3, 12, 40, 300};
    const uint32_t count = random_between(random, 1, most_stacks[random_below(random, 6)]);
    const uint32_t tallest = most_heights[random_below(random, count > 20 ? 3 : 5)];
    uint32_t heights[MOST_EDGE_STACKS];
    for (uint32_t stack = 0; stack < count; stack++)
        heights[stack] = random_below(random, 4) == 0 ? 0 : random_between(random, 1, tallest);
    const bool small_letters = random_below(random, 2);
    const size_t move_count = random_between(random, 0, (uint32_t)recipe->size);
    struct move *const moves =
        draw(instance, count, heights, small_letters, random) ? stacks_add_moves(instance, move_count) : NULL;
    for (size_t index = 0; moves && index < move_count; index++) {
        moves[index] = odd_move(heights, count, random);
        stacks_track(heights, moves[index]);
    }
    return moves != NULL;
}

WORKLOAD(.problem = "stacks", .name = "puzzle", .shape = "like a real input, with any number of moves",
         .exposes = "fixed costs and mispredicted branches", .judge_like = true,
         .settings = {STACKS_SETTING(JUDGE_STACKS),
                      {"scale", "multiplies the real heights of 3 to 8 crates", 1, 1, 1000},
                      LONGEST_SETTING(MOST_CRATES)},
         .generate = puzzle);

WORKLOAD(.problem = "stacks", .name = "single", .shape = "9 tall stacks, one crate a move",
         .exposes = "the cost of one operation: the list's best case",
         .settings = {STACKS_SETTING(JUDGE_STACKS), CRATES_SETTING("one to 16 moves"), LONGEST_SETTING(1)},
         .generate = single);

WORKLOAD(.problem = "stacks", .name = "tall",
         .shape = "9 stacks, as many crates as moves, counts uniform up to the source's height",
         .exposes = "anything that touches each crate moved",
         .settings = {STACKS_SETTING(JUDGE_STACKS), CRATES_SETTING("as many as moves"),
                      LONGEST_SETTING(MOST_CRATES)},
         .generate = even);

WORKLOAD(.problem = "stacks", .name = "wide",
         .shape = "a stack for every ten moves, up to 1,000; as many crates as moves",
         .exposes = "anything that touches each stack per move",
         .settings = {{"stacks", "the most stacks", 1000, 2, MOST_STACKS},
                      CRATES_SETTING("as many as moves"),
                      LONGEST_SETTING(MOST_CRATES)},
         .generate = wide);

WORKLOAD(.problem = "stacks", .name = "edges",
         .shape = "one stack or many, empty stacks, small letters, idle moves and long ones",
         .exposes = "code that assumes the puzzle's own shape", .verify_only = true, .generate = edges);
