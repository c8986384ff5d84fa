#include "bench/cli/help.h"

#include "bench/base/build_facts.h"

enum { COLUMNS = 80, COMMAND_INDENT = 11, OPTION_INDENT = 26 };

static const char purpose[] = "checks and times functions and programs, and says which is faster";
static const char statuses[] =
    "0 done; 1 a wrong answer, a crash or a slowdown past the limit; 2 bad usage or "
    "input, or it could not tell.";

/* Prints the start, and then the text in lines that begin at the indent. */
static void print_wrapped(FILE *stream, const char *start, int indent, const char *text)
{
    int column = fprintf(stream, "%s", start);
    for (const char *word = text; *word; word += strspn(word, " ")) {
        const int length = (int)strcspn(word, " ");
        if (word == text ? column > 0 && column >= indent : column + length >= COLUMNS)
            column = fprintf(stream, "\n") - 1;
        column += fprintf(stream, "%*s%.*s", column <= indent ? indent - column : 1, "", length, word);
        word += length;
    }
    fputc('\n', stream);
}

void print_overview(FILE *stream)
{
    print_wrapped(stream, "cranebench", sizeof "cranebench", purpose);
    fputs("\nUsage: cranebench COMMAND [OPTION]...\n\n", stream);
    for (const struct command *const *command = commands; *command; command++) {
        char start[COMMAND_INDENT];
        snprintf(start, sizeof start, "  %s", (*command)->name);
        print_wrapped(stream, start, COMMAND_INDENT, (*command)->summary);
    }
    fputs("\n`cranebench COMMAND --help` gives a command's options, and an example.\n"
          "`cranebench --version` names the build.\n\n",
          stream);
    print_wrapped(stream, "Exit status:", sizeof "Exit status:", statuses);
}

static bool is_shown(const struct command *command, const struct option_row *row)
{
    return row->help && find_option(command, row->name) == row;
}

/* "-r, --runs N" */
static const char *usage_of(struct arena *arena, const struct option_row *row)
{
    return format(arena, "%s--%s%s%s", row->letter ? format(arena, "-%c, ", row->letter) : "", row->name,
                  row->value ? " " : "", or_empty(row->value));
}

void print_help(struct arena *arena, const struct command *command)
{
    /* The commands that race have too many options for one list. */
    const bool has_headings = find_option(command, "vary");
    const char *heading = "Options";
    print_wrapped(stdout, "Usage:", sizeof "Usage:",
                  format(arena, "cranebench %s %s [OPTION]...", command->name, command->operands));
    putchar('\n');
    print_wrapped(stdout, "", 0, format(arena, "%s.", command->summary));
    printf("\nExample:\n  %s\n", command->example);
    for (const struct option_row *row = option_rows; row->name; row++) {
        if (has_headings && row->heading)
            heading = row->heading;
        if (!is_shown(command, row))
            continue;
        if (heading)
            printf("\n%s:\n", heading);
        heading = NULL;
        print_wrapped(stdout, format(arena, "  %s", usage_of(arena, row)), OPTION_INDENT, row->help);
    }
}

/* One line of text, after a line of requests. */
static void print_roff(const char *requests, const char *text)
{
    printf("%s\n\\&", requests);
    for (; *text; text++)
        if (strchr("-'`\\", *text))
            fputs(*text == '-' ? "\\-" : *text == '\'' ? "\\(aq" : *text == '`' ? "\\(ga" : "\\e", stdout);
        else
            putchar(*text);
    putchar('\n');
}

void print_manual(struct arena *arena)
{
    printf(".TH CRANEBENCH 1 \"\" \"cranebench %s\"\n.nh\n.ad l\n.SH NAME\ncranebench \\- %s\n",
           build_version, purpose);
    print_roff(".SH SYNOPSIS", "cranebench COMMAND [OPTION]...");
    puts(".SH COMMANDS");
    for (const struct command *const *command = commands; *command; command++) {
        print_roff(".SS", format(arena, "%s %s", (*command)->name, (*command)->operands));
        print_roff(".", format(arena, "%s. For example:", (*command)->summary));
        print_roff(".IP", (*command)->example);
        for (const struct option_row *row = option_rows; row->name; row++)
            if (is_shown(*command, row)) {
                print_roff(".TP\n.B", usage_of(arena, row));
                print_roff(".", row->help);
            }
    }
    print_roff(".SH EXIT STATUS", statuses);
    print_roff(".SH SEE ALSO", "The manual, in share/doc/cranebench/docs. Start with your-code.md.");
}
