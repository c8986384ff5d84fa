/* summary.csv, as RFC 4180 has it but for its line ends. */
#include "bench/analyse/standings.h"
#include "bench/report/content/ranking.h"
#include "bench/report/formats/formats.h"
#include "bench/report/report.h"

#include <math.h>

static const char header[] = CSV_FIRST_COLUMNS
    "time_low_ns,time_high_ns,baseline,ratio,ratio_low,ratio_high,verdict,peak_bytes,allocations,score,first,"
    "held_bytes,table_bytes,prepared_bytes,resident_bytes,page_faults,kind,baseline_allocator,reason,run,"
    "fault,operations,slowest_input,note,counters,";

/* The other metrics follow the header, and then `standing` and the labels. */
static bool header_has(const char *name)
{
    for (const char *column = header; *column; column = strchr(column, ',') + 1)
        if (starts_with(column, name) && strcspn(column, ",") == strlen(name))
            return true;
    return false;
}

/* Each of these ends its field with a comma. */

static void put_text(struct string *out, const char *text)
{
    /* Semicolons part the cells where decimals have commas. */
    const char *const quote = strpbrk(text, ",;\"") ? "\"" : "";
    put(out, quote);
    /* A spreadsheet would take it for a formula. */
    const char first = text[strspn(text, " ")];
    if (first && strchr("=+-@", first))
        put(out, "'");
    for (; *text; text++) {
        if (*text == '"')
            put(out, "\"");
        put_bytes(out, text, 1);
    }
    put_format(out, "%s,", quote);
}

/* At least seven significant digits, and no exponent. */
static void put_real(struct string *out, double value)
{
    if (value >= 0) {
        put_format(out, "%.*f", value > 0 ? (int)fmax(3, 6 - floor(log10(value))) : 1, value);
        while (out->text[out->length - 1] == '0')
            out->length--;
        out->length -= out->text[out->length - 1] == '.';
    }
    put(out, ",");
}

static void put_estimate(struct string *out, struct estimate estimate)
{
    put_real(out, estimate.middle);
    put_real(out, estimate.bounded ? estimate.low : NOT_MEASURED);
    put_real(out, estimate.bounded ? estimate.high : NOT_MEASURED);
}

static void put_counters(struct string *out, const struct entry *entry)
{
    struct string all = string_new(out->arena);
    for (size_t i = 0; i < entry->counter_count; i++)
        put_item(&all, " ", format(out->arena, "%s=%.9g", entry->counters[i].name, entry->counters[i].value));
    put_text(out, all.text);
}

/* `placing` is NULL for an entry that is not ranked. */
static void put_row(struct string *out, const struct board *board, const struct rival *rival,
                    const struct entry *baseline, const struct placing *placing, struct names labels)
{
    static const char *const standings[] = {[STANDING_BEST] = "best",
                                            [STANDING_TIED] = "tied",
                                            [STANDING_UNDECIDED] = "undecided",
                                            [STANDING_BEHIND] = "behind"};
    const struct contest *const contest = board->contest;
    const struct race *const race = board->race;
    const struct entry *const entry = board->entries[rival->index];
    static const struct estimate none = {NOT_MEASURED};
    const bool timed = entry_has_time(entry);
    struct comparison comparison = {none};
    if (timed)
        comparison = entry == baseline ? (struct comparison){{1, 1, 1, true}, VERDICT_BASELINE}
                                       : compare(METRIC_TIME, entry, baseline);
    put_text(out, race->problem);
    put_text(out, race->variant);
    put_text(out, race->workload);
    put_format(out, "%zu,", race->size);
    put_text(out, entry->implementation);
    put_text(out, entry->allocator);
    put_text(out, status_name(entry->status));
    put_format(out, "%zu,", entry_rounds(entry));
    put_estimate(out, timed ? entry_time(entry) : none);
    put_text(out, baseline ? baseline->implementation : "");
    put_estimate(out, comparison.ratio);
    put_text(out, timed ? verdict_name(comparison.verdict) : "");
    put_real(out, entry_figure(entry, METRIC_PEAK));
    put_real(out, entry_figure(entry, METRIC_ALLOCATIONS));
    put_real(out, entry_figure(entry, METRIC_SCORE));
    put_text(out, !timed ? "" : placing && placing->standing != STANDING_BEHIND ? "yes" : "no");
    put_real(out, entry_figure(entry, METRIC_HELD));
    put_format(out, "%zu,", rival->note->table_bytes);
    put_real(out, entry_figure(entry, METRIC_PREPARED));
    put_real(out, entry_figure(entry, METRIC_RESIDENT));
    put_real(out, entry_figure(entry, METRIC_PAGE_FAULTS));
    put_text(out, contest->by_allocator ? "allocators" : race->kind);
    put_text(out, baseline ? baseline->allocator : "");
    put_text(out, entry->reason);
    put_text(out, contest->selection->label);
    put_text(out, rival->fault == STATUS_OK ? "" : status_name(rival->fault));
    put_real(out, race->operations);
    put_text(out, entry->slowest_input);
    put_text(out, entry->note);
    put_counters(out, entry);
    for (enum metric metric = 0; metric < METRICS; metric++)
        if (!header_has(metric_rows[metric].key))
            put_real(out, entry_figure(entry, metric));
    put_text(out, placing ? standings[placing->standing] : "");
    foreach (name, labels) {
        const char *const own = label_value(entry->labels, name);
        put_text(out, own ? own : or_empty(label_value(race->labels, name)));
    }
    out->text[out->length - 1] = '\n';
}

static struct names label_names(struct arena *arena, struct contests contests)
{
    struct names names = {0};
    foreach (contest, contests) {
        foreach (board, contest->boards)
            foreach (label, board->race->labels)
                add_once(arena, &names, label.name);
        foreach (rival, contest->rivals)
            foreach (label, rival->first->labels)
                add_once(arena, &names, label.name);
    }
    return names;
}

bool report_has_column(const char *name)
{
    return header_has(name) || find_metric(name) < METRICS || same_text(name, "standing");
}

struct string render_csv(struct arena *arena, const struct outline *outline)
{
    const struct names labels = label_names(arena, outline->contests);
    struct string out = string_new(arena);
    put(&out, header);
    for (enum metric metric = 0; metric < METRICS; metric++)
        if (!header_has(metric_rows[metric].key))
            put_text(&out, metric_rows[metric].key);
    put_text(&out, "standing");
    foreach (name, labels)
        put_text(&out, name);
    out.text[out.length - 1] = '\n';
    foreach (contest, outline->contests)
        foreach (board, contest->boards) {
            const struct entry *const baseline = race_baseline(board->race);
            const struct ranking ranking = rank_race(arena, board);
            foreach (rival, contest->rivals)
                if (board->entries[rival->index])
                    put_row(&out, board, rival, baseline, ranking.by_rival[rival->index], labels);
        }
    return out;
}
