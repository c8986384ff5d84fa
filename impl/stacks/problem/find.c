/* Finds the answers in a program's output: they are the last words that have an answer's shape or stand in an
 * answer's place. */
#include "impl/core/words.h"
#include "impl/stacks/problem/instance.h"
#include "impl/stacks/problem/rules.h"

#include <string.h>

struct candidate {
    struct word word;
    struct text opening; /* the letters that its line starts with, unless it starts the line itself */
};

struct search {
    struct stacks stacks;
    bool small_letters; /* some crates are */
    bool with_common;   /* two stacks may really end as "OK" */
    struct buffer candidates;
};

static bool all_tops(struct text text, bool small_letters)
{
    for (const char *at = text.at; at < text.end; at++)
        if (!stacks_is_top(*at) || (*at >= 'a' && !small_letters))
            return false;
    return true;
}

static bool has_shape(const struct search *search, const struct word *word)
{
    return text_length(word->text) == search->stacks.count && all_tops(word->text, search->small_letters) &&
           (search->with_common || word->announced || !word->is_common);
}

/* A wrong answer may have any shape. At the end of a line, it is told from prose by its capitals or its
 * length. */
static bool could_end_line(const struct search *search, const struct word *word, bool alone, bool first)
{
    const size_t length = text_length(word->text);
    return !word->is_label && !word->is_common &&
           ((all_tops(word->text, false) && (alone || length > 1)) ||
            (first && !word->is_number && length == search->stacks.count));
}

static bool add(struct search *search, const struct word *word, struct text opening)
{
    if (opening.at == word->text.at)
        opening.end = opening.at;
    return buffer_append(&search->candidates, &(struct candidate){*word, opening}, sizeof(struct candidate));
}

static bool take_line(struct search *search, struct words *words)
{
    const size_t before = search->candidates.size;
    struct text opening = {0};
    struct word last = {0};
    bool alone = true;       /* no prose stands right before the last word */
    struct word prose = {0}; /* what follows "Answer:", unless an answer comes later in the sentence */
    for (struct word word; words_take(words, &word);) {
        if (!opening.at) {
            opening = (struct text){word.text.at, word.text.at};
            while (opening.end < word.text.end && stacks_is_top(*opening.end))
                opening.end++;
        }
        if (!word.bracketed) {
            alone = !last.text.at || last.is_label;
            last = word;
        }
        if (word.is_label)
            continue;
        const bool meant = word.announced && !word.is_common;
        if (has_shape(search, &word) || (meant && all_tops(word.text, false))) {
            if (!add(search, &word, opening))
                return false;
            prose.text.at = NULL;
        } else if (meant && search->candidates.size == before) {
            prose = word;
        }
    }
    if (search->candidates.size == before && last.text.at &&
        could_end_line(search, &last, alone, last.text.at == opening.at))
        return add(search, &last, opening);
    return !prose.text.at || add(search, &prose, opening);
}

static bool collect(struct search *search, struct text output)
{
    search->candidates.size = 0;
    for (struct words words = {.rest = output}; !words_ended(&words);)
        if (!take_line(search, &words))
            return false;
    return true;
}

static bool printed_alike(const struct candidate *one, const struct candidate *last)
{
    if (one->word.part > 0 && one->word.part == last->word.part)
        return false;
    if (one->word.heading || last->word.heading)
        return !last->word.heading || one->word.heading == last->word.heading;
    return text_length(one->opening) == text_length(last->opening) &&
           memcmp(one->opening.at, last->opening.at, text_length(last->opening)) == 0;
}

/* How many of the candidates before `end` are the stacks, printed whole: together they hold every crate, and
 * they are not all as long as an answer. */
static size_t dump_before(const struct stacks *stacks, const struct candidate *candidates, size_t end)
{
    size_t crates = 0;
    size_t words = 0;
    bool uneven = false;
    while (crates < stacks->crate_count && words < stacks->count && words + 1 < end &&
           !candidates[end - 1 - words].word.heading) {
        const size_t length = text_length(candidates[end - ++words].word.text);
        crates += length;
        uneven |= length != stacks->count;
    }
    return crates == stacks->crate_count && crates > stacks->count && uneven ? words : 0;
}

/* The answer before the one at `index` > 0: the nearest candidate that is printed like it, or else the
 * nearest. */
static size_t previous_answer(const struct stacks *stacks, const struct candidate *candidates, size_t index)
{
    const size_t end = index - dump_before(stacks, candidates, index);
    for (size_t earlier = end; earlier-- > 0;)
        if (printed_alike(&candidates[earlier], &candidates[index]))
            return earlier;
    return end - 1;
}

static bool choose(const struct search *search, const struct task *task, struct text *found,
                   struct error *error)
{
    const struct candidate *const candidates = search->candidates.data;
    const size_t count = search->candidates.size / sizeof *candidates;
    if (count == 0)
        return refuse(error, "found no word that could be the tops of %zu stacks", search->stacks.count);
    size_t index = count - 1;
    /* A program that is asked for the first part alone may go on to print "Part 2". */
    const bool goes_on = task->variant == CRANE_9000 && candidates[index].word.part == 2 && index > 0;
    if (task->later_answers > 0 || goes_on) {
        if (index == 0)
            return refuse_at(error, candidates->word.text.line,
                             "found only one answer, %s, expected one for each variant",
                             text_ended(&candidates->word.text) ? "an empty one"
                                                                : text_excerpt(candidates->word.text).text);
        index = previous_answer(&search->stacks, candidates, index);
    }
    *found = candidates[index].word.text;
    return true;
}

static bool keep(struct text found, size_t stack_count, struct buffer *answer, struct error *error)
{
    if (text_ended(&found) || !all_tops(found, true))
        return refuse_at(error, found.line, "read %s as the answer, expected the tops of %zu stacks",
                         text_ended(&found) ? "nothing" : text_excerpt(found).text, stack_count);
    return buffer_append(answer, found.at, text_length(found)) || refuse_memory(error);
}

bool stacks_find_answer(struct text *output, const struct task *task, const struct buffer *expected,
                        struct buffer *answer, struct error *error)
{
    (void)expected;
    struct search search = {.stacks = stacks_of(task->instance)};
    search.small_letters = !all_tops(text_of(search.stacks.crates, search.stacks.crate_count), false);
    bool ok = collect(&search, *output);
    if (ok && search.candidates.size / sizeof(struct candidate) <= task->later_answers) {
        search.with_common = true;
        ok = collect(&search, *output);
    }
    struct text found = *output;
    ok = ok ? choose(&search, task, &found, error) : refuse_memory(error);
    buffer_free(&search.candidates);
    *output = (struct text){found.end, output->end, found.line};
    return ok && keep(found, search.stacks.count, answer, error);
}
