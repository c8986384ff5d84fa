#include "bench/cli/explain.h"

#include "bench/base/files.h"
#include "bench/cli/answers.h"
#include "bench/cli/folder.h"
#include "bench/run/pool.h"
#include "bench/run/program.h"
#include "bench/run/shrink.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>

enum { SHOWN_LINES = 30, SHOWN_COLUMNS = 200, SHOWN_BYTES = 8192 };

/* A fault, and which of the pool's instances it was found on. */
struct case_file {
    struct fault fault;
    size_t index;
};

static void print_block(const char *title, const char *bytes, size_t size)
{
    say(stdout, "%s", title);
    struct text rest = text_of(bytes, size);
    for (size_t shown = 0; !text_ended(&rest) && shown < SHOWN_LINES; shown++) {
        char line[SHOWN_COLUMNS];
        text_printable(text_take_line(&rest), line, sizeof line);
        printf("    %s\n", line);
    }
    if (!text_ended(&rest) || size == 0)
        puts(size == 0 ? "    (nothing)" : "    ...");
}

/* Prints the answers that the last attempt kept, if it has any. */
static bool print_kept_answers(const struct session *session, const struct problem *problem,
                               const char *title, struct error *error)
{
    static struct bundle answers;
    char text[SHOWN_BYTES] = "";
    if (!bundle_map(&answers, session->keeper.files[FILE_ANSWERS], error))
        return false;
    FILE *const stream = fmemopen(text, sizeof text - 1, "w");
    for (size_t index = 0; stream && index < answers.count; index++)
        print_answer(problem, &answers.blocks[index], stream);
    if (stream)
        fclose(stream);
    if (answers.count > 0)
        print_block(title, text, strlen(text));
    bundle_unmap(&answers);
    return true;
}

static bool print_what_it_said(const struct session *session, const struct fault *fault, struct error *error)
{
    char errors[SHOWN_BYTES / 4];
    struct buffer output = {0};
    const bool done = !fault->entrant.command || program_output(session, &output, error);
    if (done && fault->entrant.command)
        print_block("Its standard output:", output.data, output.size);
    buffer_free(&output);
    session_read_errors(session, errors, sizeof errors);
    if (*errors)
        print_block("Its standard error:", errors, strlen(errors));
    return done;
}

static bool print_answers(struct session *session, const struct fault *fault, struct error *error)
{
    const struct problem *const problem = fault->problem->problem;
    const struct terms terms = {.count = 1, .timeout = session->choices->timeout, .keep_answers = true};
    const struct truth open = {.problem = fault->problem, .variant = fault->variant};
    struct entrant oracle = fault_oracle(fault);
    if (!oracle.listed && !problem->reference)
        oracle.listed = recommended_implementation(fault->problem);
    struct attempt attempt;
    if (!pool_fill(session, &fault->instance, 1, error) ||
        !attempt_solve(session, &open, &oracle, &terms, &attempt, error))
        return false;
    if (attempt.status == STATUS_OK &&
        !print_kept_answers(session, problem,
                            problem->check ? "Expected (one right answer of many):" : "Expected:", error))
        return false;
    if (!is_fault(fault->status))
        return true;
    if (!fault_try(session, fault, &fault->instance, &terms, &attempt, error) ||
        !print_kept_answers(session, problem, "Actual:", error))
        return false;
    if (attempt.status == STATUS_OK)
        puts("It is right on this input alone, so the failure depends on earlier calls or on chance.");
    else if (!same_text(attempt.reason, fault->reason))
        say(stdout, "On this input: %s: %s", status_name(attempt.status), attempt.reason);
    return print_what_it_said(session, fault, error);
}

/* A user's name never chooses a path. */
static bool make_case_folder(struct explanations *explanations, const struct fault *fault,
                             char folder[PATH_MAX], struct error *error)
{
    if (!explanations->folder && !make_dated_folder("-verify", explanations->made_folder, error))
        return false;
    if (!explanations->folder)
        explanations->folder = explanations->made_folder;
    char name[2 * NAME_BYTES];
    char stem[PATH_MAX];
    snprintf(name, sizeof name, "%.60s-%s", fault->problem->problem->name, fault->entrant.name);
    for (char *at = name; *at; at++)
        if (!isalnum((unsigned char)*at))
            *at = '-';
    return path_format(stem, error, "%s/failures/%s", explanations->folder, name) &&
           make_new_folder(stem, folder, error);
}

static bool save_input(struct explanations *explanations, const struct fault *fault, size_t first_size,
                       char path[PATH_MAX], struct error *error)
{
    const struct problem *const problem = fault->problem->problem;
    if (!make_case_folder(explanations, fault, path, error) ||
        !path_format(path, error, "%s/input.txt", path))
        return false;
    FILE *const stream = fopen(path, "w+xe");
    if (!stream)
        return refuse_system(error, "cannot write %s", path);
    problem->write(fault->instance.data, stream);
    char text[SHOWN_BYTES];
    const size_t length = fseek(stream, 0, SEEK_SET) == 0 ? fread(text, 1, sizeof text, stream) : 0;
    const size_t size = instance_size(problem, &fault->instance);
    struct line title = {0};
    line_add(&title, "Input");
    if (problem->size_of) {
        line_add(&title, " of %zu %s", size, size == 1 ? problem_item(problem) : problem_items(problem));
        if (size < first_size)
            line_add(&title, " (reduced from %zu)", first_size);
    }
    line_add(&title, ", saved as %s:", path);
    print_block(title.text, text, length);
    return close_written(stream, path, error);
}

static void add_each(struct line *command, const char *option, const struct names *values)
{
    for (size_t index = 0; index < values->count; index++) {
        line_add_word(command, option);
        line_add_word(command, values->items[index]);
    }
}

static void print_repeat(const struct choices *choices, const struct case_file *file, const char *input,
                         const struct provenance *provenance)
{
    const struct fault *const fault = &file->fault;
    const struct problem *const problem = fault->problem->problem;
    struct line command = {0};
    line_add_word(&command, program_invocation_name);
    line_add(&command, " verify");
    line_add_word(&command, problem->name);
    add_each(&command, "--with", &choices->with);
    const struct listed_implementation *const listed = fault->entrant.listed;
    line_add(&command, " --impl");
    line_add_word(&command, listed && !listed->origin ? listed->name : "none");
    if (fault->entrant.command) {
        struct line program = {0};
        line_add(&program, "%s=%s", fault->entrant.name, fault->entrant.command);
        add_each(&command, "--program", &(struct names){1, {program.text}});
        add_each(&command, "--input-as", &choices->input_as);
    }
    if (problem->variants[0] && fault->variant != ALL_VARIANTS)
        add_each(&command, "--variant", &(struct names){1, {problem->variants[fault->variant]}});
    if (*input && problem->read) {
        add_each(&command, "--input", &(struct names){1, {input}});
    } else if (provenance->workload) {
        add_each(&command, "--workload", &(struct names){1, {provenance->workload->workload->name}});
        add_each(&command, "--set", &choices->settings);
        line_add(&command, " --sizes %zu --seed %" PRIu64 " --cases %" PRIu64, provenance->sizes[file->index],
                 choices->seed, provenance->first_index + file->index + 1);
    } else {
        add_each(&command, "--input", &choices->inputs);
    }
    if (fault->status == STATUS_TIMEOUT)
        line_add(&command, " --timeout %g", choices->timeout);
    if (choices->memory > 0)
        line_add(&command, " --memory %" PRIu64, choices->memory);
    puts("To repeat it:");
    say(stdout, "    %s", command.text);
}

/* Most people's programs open a file of their own, and without it they fail on the very first input. */
static bool may_lack_its_file(const struct choices *choices, const struct case_file *file,
                              const struct provenance *provenance)
{
    const char *const command = file->fault.entrant.command;
    return command && file->fault.status == STATUS_CRASHED && provenance->first_index + file->index == 0 &&
           choices->input_as.count == 0 && !strstr(command, "{input}");
}

static bool explain(struct cli *cli, struct case_file *file, const struct provenance *provenance,
                    struct explanations *explanations)
{
    struct fault *const fault = &file->fault;
    const struct problem *const problem = fault->problem->problem;
    const char *const variant = fault->variant == ALL_VARIANTS ? "" : variant_name(problem, fault->variant);
    const size_t first_size = instance_size(problem, &fault->instance);
    char input[PATH_MAX] = "";
    putchar('\n');
    say(stdout, "%s on %s%s%s: %s: %s", fault->entrant.name, problem->name, *variant ? " " : "", variant,
        status_name(fault->status), fault->reason);
    fflush(stdout);
    bool ignores_input = false;
    if (!fault_ignores_input(&cli->session, fault, &ignores_input, &cli->error))
        return false;
    if (ignores_input) {
        puts("Its output never changes with its input, so it probably reads a file of its own or has the\n"
             "input built in. Give it {input} or --input-as PATH, or race it on that very input with\n"
             "--input FILE. A function written for a judge to call needs a wrapper: see docs/your-code.md.");
        return print_what_it_said(&cli->session, fault, &cli->error);
    }
    if (!fault_shrink(&cli->session, fault, &cli->error) ||
        (problem->write && !save_input(explanations, fault, first_size, input, &cli->error)) ||
        !print_answers(&cli->session, fault, &cli->error))
        return false;
    if (may_lack_its_file(&cli->options.choices, file, provenance))
        puts(
            "It was given the input on standard input. If it opens a fixed path, add --input-as PATH; if it\n"
            "takes a file's name, put {input} in its command.");
    print_repeat(&cli->options.choices, file, input, provenance);
    putchar('\n');
    return true;
}

static bool is_news(struct explanations *explanations, const struct listed_problem *problem, const char *name)
{
    for (size_t index = 0; index < explanations->count; index++)
        if (explanations->items[index].problem == problem && same_text(explanations->items[index].name, name))
            return false;
    if (explanations->count == MOST_ENTRIES)
        return false;
    explanations->items[explanations->count].problem = problem;
    memcpy(explanations->items[explanations->count++].name, name, NAME_BYTES);
    return true;
}

bool explain_failures(struct cli *cli, const struct field *field, bool (*is_failure)(enum status),
                      const struct provenance *provenance, struct explanations *explanations)
{
    static struct case_file files[MOST_ENTRIES];
    const struct bundle *const pool = &cli->session.pool;
    size_t count = 0;
    bool done = true;
    /* The instances are copied first, because explaining one overwrites the pool. */
    for (size_t index = 0; done && index < field->count; index++) {
        const struct attempt *const attempt = &field->attempts[index];
        if (field->limits[index] == 0 || !is_failure(attempt->status) ||
            !is_news(explanations, field->truth.problem, field->entrants[index].name))
            continue;
        struct case_file *const file = &files[count++];
        *file = (struct case_file){
            {field->truth.problem, field->truth.variant, field->entrants[index], attempt->status},
            smaller(attempt->findings.solved, pool->count - 1)};
        memcpy(file->fault.reason, attempt->reason, sizeof attempt->reason);
        const struct buffer *const instance = &pool->blocks[file->index];
        done = buffer_append(&file->fault.instance, instance->data, instance->size) ||
               refuse_memory(&cli->error);
    }
    for (size_t index = 0; index < count; index++) {
        done = done && explain(cli, &files[index], provenance, explanations);
        fflush(stdout);
        buffer_free(&files[index].fault.instance);
    }
    return done;
}
