#include "bench/cli/manual.h"

#include "bench/base/build_facts.h"

static const char purpose[] =
    "races implementations of a problem: it checks their answers, times them and charts the result";
static const char statuses[] =
    "0 done; 1 a wrong or disputed answer, a crash or a slowdown past the limit; 2 bad usage or input";

void print_overview(const struct command *const *commands, FILE *stream)
{
    fprintf(stream, "cranebench %s.\n\nUsage: cranebench COMMAND [OPTION]...\n\n", purpose);
    for (; *commands; commands++)
        fprintf(stream, "  %-8s %s\n           $ %s\n", (*commands)->name, (*commands)->summary,
                (*commands)->example);
    fprintf(
        stream,
        "\n`cranebench COMMAND --help` lists a command's options; `cranebench --version` names the build.\n"
        "Exit status: %s.\n",
        statuses);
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

static void print_option(const char *usage, const char *help)
{
    print_roff(".TP\n.B", usage);
    print_roff(".", help);
}

void print_manual(struct arena *arena, const struct command *const *commands)
{
    printf(".TH CRANEBENCH 1 \"\" \"cranebench %s\"\n.nh\n.ad l\n.SH NAME\ncranebench \\- %s\n",
           build_version, purpose);
    print_roff(".SH SYNOPSIS", "cranebench COMMAND [OPTION]...");
    puts(".SH COMMANDS");
    for (; *commands; commands++) {
        print_roff(".SS", format(arena, "%s %s", (*commands)->name, (*commands)->operands));
        print_roff(".", format(arena, "%s. For example:", (*commands)->summary));
        print_roff(".IP", (*commands)->example);
        options_describe(arena, *commands, print_option);
    }
    print_roff(".SH EXIT STATUS", format(arena, "%s.", statuses));
    print_roff(".SH SEE ALSO", "The manual, in share/doc/cranebench/docs. Start with your-code.md.");
}
