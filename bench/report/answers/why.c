/* Which functions make one slower than the other? Or, of one alone: where does its time go? */
#include "bench/base/shell.h"
#include "bench/report/answers/answers.h"

#include <math.h>

/* A race's `why`, with its sides looked up. The slower side comes first. */
struct finding {
    struct arena *arena;
    const struct board *board;
    const struct why *why;
    size_t count; /* of the sides that the report shows */
    const struct rival *rivals[2];
    const struct entry *entries[2];
    double units;     /* in one input */
    const char *each; /* "a move" */
};

/* NULL if the report does not show that side. */
static const struct rival *rival_of(const struct board *board, size_t index)
{
    const struct why_side *const side = &board->race->why.sides[index];
    const struct entry *const entry = race_entry(board->race, side->implementation, side->allocator);
    foreach (rival, board->contest->rivals)
        if (entry && timed_entry(board, rival) == entry)
            return rival;
    return NULL;
}

static struct finding finding_of(struct arena *arena, const struct board *board)
{
    const struct race *const race = board->race;
    const struct problem_note *const problem = board->contest->problem;
    struct finding found = {arena, board, &race->why, .units = 1, .each = "a call"};
    for (; found.count < smaller(race->why.side_count, 2) && rival_of(board, found.count); found.count++) {
        found.rivals[found.count] = rival_of(board, found.count);
        found.entries[found.count] = timed_entry(board, found.rivals[found.count]);
    }
    if (!same_text(race->kind, KIND_IN_PROCESS)) {
        found.each = same_text(race->kind, KIND_PROCESSES) ? "a run" : "an iteration";
    } else if (race->operations > 0) {
        found.units = race->operations;
        found.each = "an operation";
    } else if (problem->judge_size > 0 && race->size > 0) {
        found.units = (double)race->size;
        found.each = format(arena, "%s %s", strchr("aeiou", *problem->item) ? "an" : "a", problem->item);
    }
    return found;
}

static const char *time_of(const struct finding *found, double ns)
{
    return figure(found->arena, fabs(ns) / found->units, UNIT_TIME);
}

static const char *signed_time(const struct finding *found, double ns)
{
    return format(found->arena, "%s%s", ns < 0 ? "−" : "+", time_of(found, ns));
}

static const char *headline(const struct finding *found)
{
    struct arena *const arena = found->arena;
    const char *const name = found->rivals[0]->name;
    const char *const place = found->board->place;
    const double ns = entry_figure(found->entries[0], METRIC_TIME);
    if (found->count == 1)
        return format(arena, "%s takes %s %s%s.", name, time_of(found, ns), found->each, place);
    const struct comparison gap = compare(METRIC_TIME, found->entries[0], found->entries[1]);
    if (!is_sure(gap))
        return format(arena, "%s%s.",
                      gap_sentence(arena, found->board->alone, found->rivals[0], found->rivals[1]), place);
    return format(arena, "%s is %s (%s)%s: %s more %s.", name, gap_to(arena, gap, found->rivals[1]->name),
                  gap_range(arena, gap), place,
                  time_of(found, ns - entry_figure(found->entries[1], METRIC_TIME)), found->each);
}

/* Without the words that both names start with: "n=20" for "parse n=20". A revision stands bare. */
static const char *short_name(const struct finding *found, size_t side)
{
    static const char revision[] = REVISION_LABEL "=";
    const char *const name = found->rivals[side]->plain_name;
    size_t start = 0;
    for (size_t at = 0; found->count == 2 && name[at] && name[at] == found->rivals[!side]->plain_name[at];
         at++)
        start = name[at] == ' ' ? at + 1 : start;
    return name + start + (starts_with(name + start, revision) ? strlen(revision) : 0);
}

/* The quicker side has the first column. */
static struct table *table_of_sides(const struct finding *found, const char *first_title)
{
    struct table *const table = new_table(found->arena, TABLE_FACTS, first_title);
    for (size_t side = found->count; side-- > 0;)
        add_column(table, as_name(found->arena, short_name(found, side), found->rivals[side]->colour), true);
    return table;
}

static const char *row_name(const struct finding *found, const struct why_row *row)
{
    return *row->function              ? as_code(found->arena, row->function)
           : found->why->row_count > 1 ? "all others"
                                       : "all";
}

static const char *range_of(const struct finding *found, const struct why_row *row)
{
    const double low = found->count == 1 ? fmax(0, row->low_ns) : row->low_ns;
    if (found->count == 2)
        return format(found->arena, "%s to %s", signed_time(found, low), signed_time(found, row->high_ns));
    return figure_range(found->arena, low / found->units, row->high_ns / found->units, UNIT_TIME);
}

static void add_functions(struct document *document, const struct finding *found)
{
    struct arena *const arena = found->arena;
    struct table *const table = table_of_sides(found, "Function");
    add_column(table, found->count == 2 ? "Change" : "Share", true);
    add_column(table, "Range", true);
    for (const struct why_row *row = found->why->rows; row < found->why->rows + found->why->row_count;
         row++) {
        if (row->ns + row->other_ns == 0)
            continue;
        struct cell *cell = add_row(table);
        (cell++)->text = row_name(found, row);
        if (found->count == 2)
            (cell++)->text = time_of(found, row->other_ns);
        cell[0].text = time_of(found, row->ns);
        cell[1].text =
            found->count == 2
                ? signed_time(found, row->ns - row->other_ns)
                : format(arena, "%.1f%%", 100 * row->ns / entry_figure(found->entries[0], METRIC_TIME));
        cell[2].text = range_of(found, row);
    }
    add_table(document, "", table);
    if (found->count == 2 && found->why->row_count == 1)
        add_block(document, BLOCK_PARAGRAPH, "No function's time differs by more than noise.");
}

/* The values are for one input, and those of the two sides are the same if there is only one. */
static void add_count(const struct finding *found, struct table *table, const char *title, enum unit unit,
                      double first, double last)
{
    const bool by_unit = unit != UNIT_BYTES;
    if (first < 0 || last < 0)
        return;
    struct cell *const cells = add_row(table);
    cells[0].text = by_unit ? format(found->arena, "%s %s", title, found->each) : title;
    cells[1].text = figure(found->arena, last / (by_unit ? found->units : 1), unit);
    cells[found->count].text = figure(found->arena, first / (by_unit ? found->units : 1), unit);
}

/* Beside a table of functions, a count is left out unless it differs between the sides. */
static bool is_telling(const struct finding *found, enum metric metric)
{
    if (!is_kind(found->board->contest, KIND_IN_PROCESS))
        return true;
    if (found->count == 1)
        return metric != METRIC_CPU && entry_figure(found->entries[0], metric) > 0;
    return metric != METRIC_CPU &&
           is_sure(gap_between(found->board->alone, metric, found->rivals[0], found->rivals[1]).overall);
}

static void add_counts(struct document *document, const struct finding *found)
{
    static const enum metric metrics[] = {METRIC_CPU, METRIC_RESIDENT, METRIC_ALLOCATIONS, METRIC_PEAK,
                                          METRIC_PAGE_FAULTS};
    const struct why_side *const first = &found->why->sides[0];
    const struct why_side *const last = &found->why->sides[found->count - 1];
    struct table *const table = table_of_sides(found, "Count");
    for (const enum metric *metric = metrics; metric < metrics + sizeof metrics / sizeof *metrics; metric++)
        if (is_telling(found, *metric))
            add_count(found, table, metric_rows[*metric].title, metric_rows[*metric].unit,
                      entry_figure(found->entries[0], *metric),
                      entry_figure(found->entries[found->count - 1], *metric));
    const size_t measured = table->row_count;
    add_count(found, table, "Instructions", UNIT_NUMBER, first->instructions, last->instructions);
    add_count(found, table, "Mispredicted branches", UNIT_NUMBER, first->mispredictions,
              last->mispredictions);
    add_count(found, table, "L1 cache misses", UNIT_NUMBER, first->cache_misses, last->cache_misses);
    for (size_t row = measured; row < table->row_count; row++)
        table->rows[row]->text = format(found->arena, "%s (simulated)", table->rows[row]->text);
    add_table(document, "", table);
}

static void add_lines(struct document *document, const struct finding *found, size_t index)
{
    struct arena *const arena = found->arena;
    const struct why_side *const side = &found->why->sides[index];
    struct table *const table = new_table(arena, TABLE_FACTS, "Line|>Time|Source");
    for (const struct why_line *line = side->lines; line < side->lines + side->line_count; line++) {
        struct cell *const cells = add_row(table);
        cells[0].text = format(arena, "%s:%zu", basename(line->file), line->line);
        cells[1].text = time_of(found, line->ns);
        cells[2].text = *line->source ? as_code(arena, line->source)
                                      : format(arena, "(in %s)", as_code(arena, line->function));
    }
    add_table(document, format(arena, "The hottest lines of %s", found->rivals[index]->name), table);
}

static void add_perf_commands(struct document *document, const struct finding *found)
{
    struct arena *const arena = found->arena;
    const struct race *const race = found->board->race;
    const bool has_input = is_kind(found->board->contest, KIND_PROCESSES) &&
                           (race->from_file || race->size > 0 || race->pool_size > 1);
    const char *const input = race->from_file && !race->totals ? shell_word(arena, race->workload) : "INPUT";
    struct string commands = string_new(arena);
    for (size_t side = found->count; side-- > 0;) {
        const struct implementation_note *const note = found->rivals[side]->note;
        const char *command = note->built_in
                                  ? format(arena, "cranebench solve %s --impl %s", race->problem, note->name)
                                  : note->idea;
        for (const char *at; !strstr(input, "{input}") && (at = strstr(command, "{input}"));)
            command = format(arena, "%.*s%s%s", (int)(at - command), command, input, at + strlen("{input}"));
        put_format(&commands, "perf record -o %s.perf sh -c %s%s%s >/dev/null\n", side ? "fast" : "slow",
                   shell_word(arena, command), has_input ? " <" : "", has_input ? input : "");
    }
    put(&commands, found->count == 2 ? "perf diff fast.perf slow.perf" : "perf report -i slow.perf");
    add_exhibit(document, "To see the functions of a whole program:", commands.text, "sh");
}

static void add_tables(struct document *document, const struct finding *found)
{
    const bool in_process = is_kind(found->board->contest, KIND_IN_PROCESS);
    add_functions(document, found);
    if (in_process && found->why->row_count == 0)
        add_block(document, BLOCK_WARNING,
                  "No samples were taken. The code may block or catch SIGPROF, or be too brief: try a larger "
                  "size.");
    add_counts(document, found);
    for (size_t side = 0; side < found->count; side++)
        add_lines(document, found, side);
    /* A revision's command would run the working tree's program. */
    if (!in_process && found->board->contest->header->revisions.count == 0)
        add_perf_commands(document, found);
}

static struct chart *paired_bars(const struct finding *found)
{
    struct arena *const arena = found->arena;
    struct chart *const chart =
        new_chart(arena, found->board, CHART_BARS, "why", format(arena, "Time %s, by function", found->each));
    for (const struct why_row *row = found->why->rows; row < found->why->rows + found->why->row_count; row++)
        for (size_t side = found->count; side-- > 0 && row->ns + row->other_ns > 0;) {
            const double ns = side ? row->other_ns : row->ns;
            const char *const label = side == found->count - 1 ? unmarked(arena, row_name(found, row)) : "";
            const char *const value =
                found->count == 1 ? time_of(found, ns)
                                  : format(arena, "%s: %s", short_name(found, side), time_of(found, ns));
            chart_point(arena, chart,
                        chart_curve(arena, chart, CURVE_RIVAL, label, found->rivals[side]->colour),
                        (struct point){.y = ns / found->units, .where = "", .hover = value, .value = value});
        }
    return chart->curves.count > 0 ? chart : NULL;
}

/* `why` stores one race, and a run has sampled some among many. */
static bool applies(const struct contest *contest)
{
    const struct board *const board = contest->boards.items[0];
    return contest->boards.count == 1 && contest->rivals.count == board->race->why.side_count &&
           rival_of(board, 0) && (contest->rivals.count == 1 || rival_of(board, 1));
}

static void add_answer(struct document *document, const struct contest *contest)
{
    const struct finding found = finding_of(document->arena, contest->boards.items[0]);
    if (found.count > 0)
        add_block(document, BLOCK_ANSWER, headline(&found));
    if (found.why->chosen_among > 1)
        add_text(document, BLOCK_NOTE, "That is the widest gap among %zu comparisons.",
                 found.why->chosen_among);
}

static void add_summary(struct document *document, const struct contest *contest)
{
    const struct finding found = finding_of(document->arena, contest->boards.items[0]);
    add_tables(document, &found);
}

static void add_page(struct document *document, const struct contest *contest)
{
    const struct finding found = finding_of(document->arena, contest->boards.items[0]);
    add_chart(document, paired_bars(&found));
    add_tables(document, &found);
}

void add_why_sections(struct document *document, const struct contest *contest)
{
    foreach (board, contest->boards) {
        const struct finding found = finding_of(document->arena, board);
        if (found.count < 2 || applies(contest))
            continue;
        add_text(document, BLOCK_SECTION, "Why %s and %s differ", found.rivals[1]->name,
                 found.rivals[0]->name);
        add_block(document, BLOCK_PARAGRAPH, headline(&found));
        add_chart(document, paired_bars(&found));
        add_block(document, BLOCK_FOLD, "Functions, counts and lines");
        add_tables(document, &found);
        add_end(document, BLOCK_FOLD);
    }
}

const struct answer_kind why_answer = {
    "Where does the time go?",
    applies,
    {[PART_ANSWER] = add_answer, [PART_TABLE] = add_summary, [PART_PAGE] = add_page}};
