/* A crate belongs to the stack in whose four columns it stands, so everything depends on blanks, which is
 * what editors and downloaders damage. The drawing is first surveyed, then read in every way that its text
 * allows; it is accepted only if all the readings that make sense agree.
 */
#include "impl/stacks/problem/drawing.h"

#include <inttypes.h>
#include <stdlib.h>

enum { CRATE_WIDTH = 3, NARROW_TAB = 4, WIDE_TAB = 8 };

/* A place in the text, with its column. */
struct cursor {
    struct text text;
    uint64_t column;
    unsigned tab_width;
    bool saw_tab;
};

struct row {
    uint64_t indent;
    uint64_t width;    /* with the blanks at its end */
    uint64_t trailing; /* those blanks */
};

struct survey {
    struct text rows; /* they end where the labels' line starts */
    struct text rest; /* what follows that line */
    unsigned tab_width;
    bool has_tabs;
    size_t row_count;
    size_t stack_count;
    struct row first;
    struct row last;
    struct row labels;
    uint64_t label_spacing; /* between the first two */
    uint64_t narrowest;
    bool lower_rows_even; /* all below the first have one width */
    bool padded;          /* some row ends with an empty cell */
    bool indented;        /* some row starts with a blank */
    bool has_gap;         /* some row has two blanks together */
};

/* Spares the general tests for blanks and line ends most of their calls. */
static bool is_visible(char byte)
{
    return byte > ' ' && byte <= '~';
}

/* Returns the columns skipped. */
static uint64_t skip_blanks(struct cursor *cursor)
{
    const uint64_t start = cursor->column;
    while (!text_ended(&cursor->text) && !is_visible(*cursor->text.at)) {
        const char first = *cursor->text.at;
        const int width = first == ' ' ? (cursor->text.at++, 1) : text_skip_blank(&cursor->text);
        if (width < 0)
            break;
        cursor->column +=
            first == '\t' ? cursor->tab_width - cursor->column % cursor->tab_width : (unsigned)width;
        cursor->saw_tab |= first == '\t';
    }
    return cursor->column - start;
}

static bool end_line(struct cursor *cursor)
{
    if (!text_ended(&cursor->text) && (is_visible(*cursor->text.at) || !text_skip_line_end(&cursor->text)))
        return false;
    cursor->column = 0;
    return true;
}

static bool take_crate(struct cursor *cursor, char *crate)
{
    const char *const at = cursor->text.at;
    if (cursor->text.end - at < CRATE_WIDTH || at[0] != '[' || !stacks_is_crate(at[1]) || at[2] != ']')
        return false;
    *crate = at[1];
    cursor->text.at += CRATE_WIDTH;
    cursor->column += CRATE_WIDTH;
    return true;
}

static bool starts_with_digit(const struct text *text)
{
    return !text_ended(text) && *text->at >= '0' && *text->at <= '9';
}

/* A move, a row that has lost a bracket, or one that has lost them all, is no title. */
static bool could_be_data(struct text line)
{
    text_skip_blanks(&line);
    struct text move = line;
    if (text_skip_word(&move, "move") && (text_skip_blanks(&move), starts_with_digit(&move)))
        return true;
    bool only_lone_letters = true;
    for (const char *at = line.at; at < line.end; at++) {
        const char before = (char)(at > line.at ? at[-1] : ' ');
        const char after = (char)(at + 1 < line.end ? at[1] : ' ');
        const bool lone = stacks_is_crate(*at) && !stacks_is_crate(before) && !stacks_is_crate(after);
        if (lone && (before == '[' || after == ']'))
            return true;
        only_lone_letters &= lone || *at == ' ' || *at == '\t';
    }
    return only_lone_letters;
}

static bool refuse_stack_count(uint64_t line, struct error *error)
{
    return refuse_at(error, line, "the drawing has more than the limit of 65,535 stacks");
}

static bool survey_row(struct cursor *cursor, struct survey *survey, size_t *crate_count, struct error *error)
{
    struct row row = {.indent = cursor->column};
    const uint64_t line = cursor->text.line;
    size_t crates = 0;
    do {
        char crate;
        if (!take_crate(cursor, &crate))
            return refuse_unexpected(cursor->text, error, "a crate such as [A]%s",
                                     crates > 0 ? ""
                                     : survey->row_count > 0
                                         ? ", or the stacks' labels"
                                         : ": the input starts with a drawing of the stacks");
        if (++crates > MOST_STACKS)
            return refuse_stack_count(line, error);
        row.trailing = skip_blanks(cursor);
        row.width = cursor->column;
        survey->has_gap |= row.trailing > 1 || row.indent > 1;
    } while (!end_line(cursor));
    if ((*crate_count += crates) > MOST_CRATES)
        return refuse_at(error, line, "the drawing has more than the limit of 1,000,000,000 crates");

    if (survey->row_count == 0)
        survey->first = row;
    if (survey->row_count > 1 && row.width != survey->last.width)
        survey->lower_rows_even = false;
    if (row.width < survey->narrowest)
        survey->narrowest = row.width;
    survey->padded |= row.trailing >= CELL;
    survey->indented |= row.indent > 0;
    survey->last = row;
    survey->row_count++;
    return true;
}

/* Where labels no longer fit their columns, people keep the last digits. */
static bool is_label_of(uint64_t label, uint64_t number)
{
    return label == number || label == number % 1000 || label == number % 100 || label == number % 10;
}

static bool survey_labels(struct cursor *cursor, struct survey *survey, struct error *error)
{
    survey->labels.indent = cursor->column;
    uint64_t first = 0;
    bool counting = true;
    bool alike = survey->row_count > 0;
    do {
        const struct text start = cursor->text;
        const size_t number = ++survey->stack_count;
        uint64_t label;
        const bool found = text_take_number(&cursor->text, &label);
        first = number == 1 ? label : first;
        counting &= is_label_of(label, number);
        alike &= label == first;
        if (!found || !(counting || alike))
            return refuse_unexpected(start, error, "%s: the stacks' labels count up from 1 or are all alike",
                                     survey->row_count > 0 ? "the next label" : "a drawing of crates");
        if (number > MOST_STACKS)
            return refuse_stack_count(start.line, error);
        if (number == 2)
            survey->label_spacing = cursor->column - survey->labels.indent;
        cursor->column += (uint64_t)(cursor->text.at - start.at);
        survey->labels.trailing = skip_blanks(cursor);
        survey->labels.width = cursor->column;
    } while (!end_line(cursor));
    return true;
}

size_t stacks_take_usual_labels(struct text *text)
{
    if (text_ended(text) || *text->at != ' ')
        return 0;
    struct cursor cursor = {.text = {text->at + 1, text->end, text->line}, .tab_width = NARROW_TAB};
    struct survey survey = {.row_count = 1};
    struct error ignored;
    if (!survey_labels(&cursor, &survey, &ignored))
        return 0;
    *text = cursor.text;
    return survey.stack_count;
}

/* Checks all that does not depend on columns. */
static bool survey_drawing(struct text text, unsigned tab_width, struct survey *survey, struct error *error)
{
    *survey = (struct survey){.rows = text,
                              .tab_width = tab_width,
                              .label_spacing = CELL,
                              .narrowest = UINT64_MAX,
                              .lower_rows_even = true};
    struct cursor cursor = {.text = text, .tab_width = tab_width};
    for (size_t crate_count = 0;;) {
        survey->rows.end = cursor.text.at;
        skip_blanks(&cursor);
        if (starts_with_digit(&cursor.text))
            break;
        if ((text_ended(&cursor.text) || !end_line(&cursor)) &&
            !survey_row(&cursor, survey, &crate_count, error))
            return false;
    }
    if (!survey_labels(&cursor, survey, error))
        return false;
    survey->rest = cursor.text;
    survey->has_tabs = cursor.saw_tab;
    return true;
}

/* The column of stack 1's bracket: the nearest at or before its label that is in step with the bottom row. */
static uint64_t left_edge(const struct survey *survey)
{
    const uint64_t label = survey->labels.indent;
    const uint64_t offset = (label - survey->last.indent) % CELL;
    return offset <= label && offset < CRATE_WIDTH ? label - offset : label - (label > 0);
}

/* If blanks were stripped from every line's start, or squeezed, crates slid left and only the labels tell. */
static bool lost_blanks(const struct survey *survey)
{
    const bool stripped = survey->labels.indent == 0 && !survey->indented && !survey->has_tabs;
    const bool squeezed = survey->label_spacing < CRATE_WIDTH && !survey->has_gap;
    return (stripped || squeezed) && survey->narrowest < survey->stack_count * CELL - 1;
}

/* The columns that the first row lost if the file's start was trimmed: it is short, above padded rows. */
static uint64_t first_row_shortfall(const struct survey *survey)
{
    const struct row labels = survey->labels;
    const uint64_t width = survey->row_count > 1 ? survey->last.width : labels.width;
    const bool padded = survey->padded || (labels.trailing > 0 && labels.width == width);
    if (survey->row_count == 0 || survey->first.indent > 0 || !padded || !survey->lower_rows_even)
        return 0;
    return width > survey->first.width ? width - survey->first.width : 0;
}

/* One way to read the rows. */
struct reading {
    const struct survey *survey;
    uint64_t first_row_shift;
    uint32_t *heights;
    uint32_t *levels; /* of the last crate seen in each stack, from 0 at the bottom */
    uint64_t *lines;  /* of that crate */
};

static bool refuse_floating(const struct reading *reading, size_t stack, struct error *error)
{
    const bool in_first_row = reading->levels[stack] + 1 == reading->survey->row_count;
    return refuse_at(error, reading->lines[stack], "the crate in stack %zu floats over a gap%s", stack + 1,
                     in_first_row ? "; has this row lost the spaces at its start?" : "");
}

static bool count_crate(struct reading *reading, size_t stack, uint32_t level, uint64_t line,
                        struct error *error)
{
    if (reading->heights[stack] > 0 && reading->levels[stack] != level + 1)
        return refuse_floating(reading, stack, error);
    reading->heights[stack]++;
    reading->levels[stack] = level;
    reading->lines[stack] = line;
    return true;
}

/* Measures the stacks or, given the `crates` of an instance of those heights, fills them in. */
static bool walk_rows(struct reading *reading, char *crates, const uint32_t *floors, struct error *error)
{
    const struct survey *const survey = reading->survey;
    const uint64_t edge = left_edge(survey);
    struct cursor cursor = {.text = survey->rows, .tab_width = survey->tab_width};
    cursor.column = reading->first_row_shift;
    for (uint32_t level = (uint32_t)survey->row_count; level-- > 0;) {
        while (skip_blanks(&cursor), end_line(&cursor))
            continue;
        for (char crate; take_crate(&cursor, &crate); skip_blanks(&cursor)) {
            const uint64_t column = cursor.column - CRATE_WIDTH;
            const uint64_t stack = (column - edge) / CELL;
            const uint64_t line = cursor.text.line;
            if (column < edge || (column - edge) % CELL != 0)
                return refuse_at(error, line,
                                 "found [%c] in column %" PRIu64
                                 ", expected crates every 4 columns from %" PRIu64 ", above their labels",
                                 crate, column + 1, edge + 1);
            if (stack >= survey->stack_count)
                return refuse_at(error, line,
                                 "found [%c] in stack %" PRIu64 ", but the labels end at stack %zu", crate,
                                 stack + 1, survey->stack_count);
            if (crates)
                crates[floors[stack] + level] = crate;
            else if (!count_crate(reading, stack, level, line, error))
                return false;
        }
    }
    return true;
}

static bool follow_reading(struct reading *reading, struct buffer *instance, struct error *error)
{
    const size_t count = reading->survey->stack_count;
    if (!walk_rows(reading, NULL, NULL, error))
        return false;
    for (size_t stack = 0; stack < count; stack++)
        if (reading->levels[stack] > 0)
            return refuse_floating(reading, stack, error);
    char *const crates = stacks_begin(instance, count, reading->heights);
    return crates ? walk_rows(reading, crates, stacks_of(instance->data).floors, error)
                  : refuse_memory(error);
}

static bool read_rows(const struct survey *survey, uint64_t first_row_shift, struct buffer *instance,
                      struct error *error)
{
    struct reading reading = {.survey = survey,
                              .first_row_shift = first_row_shift,
                              .heights = calloc(survey->stack_count, sizeof *reading.heights),
                              .levels = calloc(survey->stack_count, sizeof *reading.levels),
                              .lines = calloc(survey->stack_count, sizeof *reading.lines)};
    const bool read = reading.heights && reading.levels && reading.lines
                          ? follow_reading(&reading, instance, error)
                          : refuse_memory(error);
    free(reading.heights);
    free(reading.levels);
    free(reading.lines);
    return read;
}

/* Weighs a second reading against the outcome so far, `*read`. False if that settles the matter as a failure;
 * `doubt` is the message for two readings that both make sense and differ. */
static bool weigh(const struct survey *survey, uint64_t first_row_shift, const char *doubt, bool *read,
                  struct buffer *instance, struct error *error)
{
    if (!*read && error->kind == ERROR_MEMORY)
        return false;
    struct buffer other = {0};
    struct error objection;
    bool open = true;
    if (read_rows(survey, first_row_shift, *read ? &other : instance, &objection)) {
        if (*read && !buffer_equal(instance, &other))
            open = refuse_at(error, survey->rows.line, "%s", doubt);
        *read = true;
    } else if (objection.kind == ERROR_MEMORY) {
        open = refuse_memory(error);
    }
    buffer_free(&other);
    return open;
}

bool stacks_read_drawing(struct text *text, struct buffer *instance, struct error *error)
{
    static const char trimmed[] =
        "the first row is shorter than the padded rows under it, so its stacks are in "
        "doubt; restore the spaces at its start, or pad its end";
    static const char tabs[] = "the drawing's tabs could be 4 or 8 columns wide; replace them with spaces";

    text_skip_title(text, could_be_data);
    struct survey survey;
    if (!survey_drawing(*text, NARROW_TAB, &survey, error))
        return false;
    if (lost_blanks(&survey))
        return refuse_at(error, survey.rest.line - (survey.rest.at[-1] == '\n' || survey.rest.at[-1] == '\r'),
                         "the labels have lost their spaces, so the rows may have too; expected ' 1   2   3' "
                         "under the crates' letters");

    bool read = read_rows(&survey, 0, instance, error);
    const uint64_t shortfall = first_row_shortfall(&survey);
    if (shortfall > 0 && !weigh(&survey, shortfall, trimmed, &read, instance, error))
        return false;
    if (survey.has_tabs &&
        !(survey_drawing(*text, WIDE_TAB, &survey, error) && weigh(&survey, 0, tabs, &read, instance, error)))
        return false;
    *text = survey.rest;
    return read;
}
