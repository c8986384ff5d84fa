#include "bench/cli/explain.h"

#include "bench/base/files.h"
#include "bench/cli/folder.h"
#include "bench/cli/suggest.h"
#include "bench/kinds/commands/command.h"
#include "bench/kinds/rules.h"
#include "bench/kinds/tests/words.h"
#include "bench/process/stage.h"
#include "bench/race/judge/counterexample.h"

#include <ctype.h>

enum { SHOWN_LINES = 30, SHOWN_COLUMNS = 200 };

/* Whether more than a few of its first bytes could only be shown as escapes. */
static bool is_binary(const char *bytes, size_t size)
{
    enum { SNIFFED_BYTES = 256, MOST_ESCAPES = 32 };
    char shown[4 * SNIFFED_BYTES + 4];
    size_t escapes = 0;
    for (struct text rest = text_of(bytes, smaller(size, SNIFFED_BYTES)); !text_ended(&rest);) {
        text_printable(text_take_line(&rest), shown, sizeof shown);
        for (const char *at = shown; (at = strstr(at, "\\x")); at++)
            escapes += !starts_with(at, "\\x09");
    }
    return escapes > MOST_ESCAPES;
}

/* Its first lines, each printable. */
static const char *excerpt(struct arena *arena, const char *bytes, size_t size)
{
    if (is_binary(bytes, size))
        return "(binary data)";
    struct string shown = string_new(arena);
    struct text rest = text_of(bytes, size);
    for (size_t lines = 0; !text_ended(&rest) && lines < SHOWN_LINES; lines++) {
        char line[SHOWN_COLUMNS];
        text_printable(text_take_line(&rest), line, sizeof line);
        put_format(&shown, "%s%s", lines > 0 ? "\n" : "", line);
    }
    put(&shown, size == 0 ? "(nothing)" : text_ended(&rest) ? "" : "\n...");
    return shown.text;
}

static void print_block(const char *title, const char *lines)
{
    if (!*lines)
        return;
    say(stdout, "%s", title);
    for (const char *line = lines; line; line = strchr(line, '\n') ? strchr(line, '\n') + 1 : NULL)
        printf("    %.*s\n", (int)strcspn(line, "\n"), line);
}

/* The end of a command's standard error, unless the reason for its failure holds all of it already. */
static void print_errors(struct arena *arena, const struct seat *seat)
{
    enum { LAST_LINES = 5 };
    const char *const errors = or_empty(seat->evidence.errors);
    const char *start = strchr(errors, '\0');
    size_t lines = 0;
    for (; start > errors && lines < LAST_LINES; lines++)
        for (start--; start > errors && start[-1] != '\n';)
            start--;
    if (lines > 1)
        print_block(format(arena, "The standard error of %s ends:", seat->entry->implementation),
                    excerpt(arena, start, strlen(start)));
}

struct explaining {
    struct cli *cli;
    const struct batch *batch;
    const struct entry *entry;
    struct explanations *explanations;
};

/* The blocks' texts, one after another; NULL if there are none, or, after saying why, if the problem's own
 * code fails. */
static const struct buffer *text_of_blocks(const struct explaining *explaining, enum job_kind kind,
                                           const struct buffer *blocks, size_t count)
{
    if (count == 0)
        return NULL;
    struct cli *const cli = explaining->cli;
    struct bundle given = {0};
    struct bundle texts = {0};
    struct string whole = string_new(cli->arena);
    struct error error;
    bool done = true;
    for (size_t index = 0; done && index < count; index++)
        done = bundle_add(&given, blocks[index].data, blocks[index].size, &error);
    done = done && rules_map(&cli->environment, explaining->batch->problem, kind, &given, &texts, &error);
    for (size_t index = 0; done && index < texts.count; index++)
        put_bytes(&whole, texts.blocks[index].data, texts.blocks[index].size);
    bundle_close(&given);
    bundle_close(&texts);
    if (!done && !keepers_interruption())
        say_error(&error);
    return done ? keep_blocks(cli->arena, &(struct buffer){whole.text, whole.length}, 1) : NULL;
}

/* Sets the failure's two answers. Where their excerpts are alike, it adds where the whole texts differ. */
static void show_answers(const struct explaining *explaining, const struct evidence *evidence,
                         struct failure *failure)
{
    struct arena *const arena = explaining->cli->arena;
    const struct buffer *const expected =
        text_of_blocks(explaining, JOB_SHOW, evidence->expected, evidence->expected_count);
    const struct buffer *const actual =
        text_of_blocks(explaining, JOB_SHOW, evidence->actual, evidence->actual_count);
    failure->expected = expected ? excerpt(arena, expected->data, expected->size) : "";
    failure->actual = actual ? excerpt(arena, actual->data, actual->size) : "";
    const struct listed_problem *const listed = explaining->batch->problem;
    struct error difference;
    if (expected && actual && same_text(failure->expected, failure->actual) && !listed->same_output &&
        !listed->problem->byte_answers && !same_words(actual, expected, &(struct word_rules){0}, &difference))
        failure->actual = format(arena, "%s\n(further on, %s)", failure->actual, difference.message);
}

/* Saves the input's text, or for a problem that has none its bytes, in a new folder under failures/. */
static bool save_input(const struct explaining *explaining, const struct buffer *instance,
                       const struct buffer **text, const char **path)
{
    struct cli *const cli = explaining->cli;
    struct explanations *const explanations = explaining->explanations;
    const struct problem *const problem = explaining->batch->problem->problem;
    if (!explanations->folder)
        explanations->folder = make_dated_folder(cli->arena, "-verify", &cli->error);
    if (!explanations->folder)
        return false;
    /* A user's name never chooses a path. */
    char *const name =
        (char *)format(cli->arena, "%.60s-%.120s", problem->name, explaining->entry->implementation);
    for (char *at = name; *at; at++)
        if (!isalnum((unsigned char)*at))
            *at = '-';
    const char *const folder = make_numbered_folder(
        cli->arena, format(cli->arena, "%s/failures/%s", explanations->folder, name), &cli->error);
    if (!folder)
        return false;
    *text = explaining->batch->problem->can.write ? text_of_blocks(explaining, JOB_WRITE, instance, 1) : NULL;
    *path = format(cli->arena, "%s/%s", folder, *text ? "input.txt" : "instance.bin");
    return write_new_file(*path, *text ? *text : instance, &cli->error);
}

/* Also notes both sizes in the failure. */
static const char *input_title(const struct explaining *explaining, const struct buffer *first,
                               const struct buffer *last, const char *path, struct failure *failure)
{
    const struct environment *const environment = &explaining->cli->environment;
    const struct listed_problem *const listed = explaining->batch->problem;
    struct string title = string_new(environment->arena);
    struct facts before;
    struct facts after;
    struct error error;
    put(&title, "Input");
    if (listed->problem->size_of && rules_facts(environment, listed, first, &before, &error) &&
        rules_facts(environment, listed, last, &after, &error)) {
        put_format(&title, " of %zu %s", after.size,
                   after.size == 1 ? problem_item(listed->problem) : problem_items(listed->problem));
        failure->size = after.size;
        failure->first_size = before.size;
        if (after.size < before.size)
            put_format(&title, " (reduced from %zu)", before.size);
    }
    put_format(&title, ", saved as %s:", path);
    return title.text;
}

/* Each is given only where what was seen points to it. */
static void print_hints(const struct explaining *explaining, const struct counterexample *found)
{
    const struct environment *const environment = &explaining->cli->environment;
    const char *const command = explaining->entry->code->command;
    const char *const errors = or_empty(found->evidence.errors);
    const bool lacks_file =
        strcasestr(errors, "no such file") || strcasestr(errors, "NotFound") || strstr(errors, "ENOENT");
    if (found->needs_history)
        puts("It does not always fail on this input alone, so the failure depends on earlier calls or on "
             "chance.");
    if (found->ignores_input)
        puts("Its output never changes with its input. If it reads a file of its own, give it {input} or\n"
             "--input-as PATH; if the input is built in, race it on that very input with --input FILE.\n"
             "A function written for a judge to call needs a wrapper: see docs/your-code.md.");
    else if (command && lacks_file && !environment->stage && !has_placeholder(command, "input") &&
             !strstr(errors, "sh: "))
        puts(
            "It was given the input on standard input. If it opens a fixed path, add --input-as PATH; if it\n"
            "takes a file's name, put {input} in its command.");
    if (command && environment->stage && *stage_left_out(environment->stage))
        say(stdout, "Note that %s.", stage_left_out(environment->stage));
    if (found->trouble && !keepers_interruption())
        say(stdout, "The search for a simpler input ended early, because %s.", found->trouble);
}

/* Looks for a simpler input that fails, saves it, and prints what happens on it. */
static bool show_counterexample(const struct explaining *explaining, const struct seat *seat)
{
    struct cli *const cli = explaining->cli;
    struct arena *const arena = cli->arena;
    const struct batch *const batch = explaining->batch;
    struct entry *const entry = seat->entry;
    struct counterexample found;
    const struct evidence *const evidence = &found.evidence;
    const struct buffer *text = NULL;
    const char *path = NULL;
    const bool going = find_counterexample(&cli->environment, batch, seat, &found, &cli->error);
    if (!save_input(explaining, evidence->input, &text, &path))
        return false;
    const bool repeats_alone =
        text && batch->problem->can.read && !found.needs_history && found.status != STATUS_DISPUTED;
    entry->failure =
        (struct failure){text ? excerpt(arena, text->data, text->size) : "",
                         path + strlen(explaining->explanations->folder) + 1,
                         .command = repeating_command(cli, batch, entry->code, repeats_alone ? path : NULL)};
    show_answers(explaining, evidence, &entry->failure);
    print_block(input_title(explaining, seat->evidence.input, evidence->input, path, &entry->failure),
                text ? entry->failure.input : "(it has no text)");
    print_block(found.status == STATUS_DISPUTED ? "The other's answer:"
                : has_checker(batch->problem)   ? "Expected (one right answer of many):"
                                                : "Expected:",
                entry->failure.expected);
    print_block(entry->code->command ? "Actual, as read from its output:" : "Actual:", entry->failure.actual);
    if (!starts_with(entry->reason, found.reason))
        say(stdout, "On this input: %s: %s", status_name(found.status), found.reason);
    if (entry->code->command && (*or_empty(evidence->output) || !found.needs_history) &&
        found.status != STATUS_DISPUTED && !(batch->problem->same_output && evidence->actual_count > 0))
        print_block("Its standard output:",
                    excerpt(arena, evidence->output, strlen(or_empty(evidence->output))));
    if (*or_empty(evidence->errors))
        print_block("Its standard error:", excerpt(arena, evidence->errors, strlen(evidence->errors)));
    print_hints(explaining, &found);
    puts("To repeat it:");
    say(stdout, "    %s", entry->failure.command);
    putchar('\n');
    fflush(stdout);
    return going;
}

bool explain_failure(struct cli *cli, const struct batch *batch, const struct seat *seat,
                     struct explanations *explanations)
{
    struct arena *const arena = cli->arena;
    struct entry *const entry = seat->entry;
    const struct problem *const problem = batch->problem->problem;
    /* Each family is explained once, and so is a dispute, whose sides would all show the same. */
    const char *const name = *entry->family ? entry->family : entry->implementation;
    const char *const key =
        format(arena, "%s\n%s", problem->name, entry->status == STATUS_DISPUTED ? "" : name);
    const char *const variant = batch->variant == ALL_VARIANTS ? "" : variant_name(problem, batch->variant);
    struct facts facts;
    if (seat->evidence.input && entry->code->command && problem->in_judge_domain &&
        rules_facts(&cli->environment, batch->problem, seat->evidence.input, &facts, &cli->error) &&
        !facts.in_judge_domain)
        entry->reason = format(arena, "%s; this input is outside the judge's domain (%s)", entry->reason,
                               or_empty(problem->judge_domain));
    if (entry->status == STATUS_FAILED || cli->options.choices.at_prompt) {
        print_errors(arena, seat);
        return true;
    }
    if (!seat->evidence.input || names_hold(&explanations->told, key))
        return true;
    names_add(arena, &explanations->told, key);
    putchar('\n');
    say(stdout, "%s on %s%s%s: %s: %s", entry->implementation, problem->name, *variant ? " " : "", variant,
        status_name(entry->status), entry->reason);
    fflush(stdout);
    return show_counterexample(&(struct explaining){cli, batch, entry, explanations}, seat);
}
