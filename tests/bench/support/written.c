#include "tests/bench/support/written.h"

#include "tests/bench/support/made_up.h"

#include <ftw.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_TEXTS = 64 };

static struct {
    char folder[64];
    struct run *run;
    size_t text_count;
    char *texts[MOST_TEXTS];
} scratch;

int enter_scratch(void **state __attribute__((unused)))
{
    snprintf(scratch.folder, sizeof scratch.folder, "/tmp/cranebench-report-XXXXXX");
    scratch.run = made_up_run("my run");
    return mkdtemp(scratch.folder) ? chdir(scratch.folder) : -1;
}

static int remove_one(const char *path, const struct stat *status __attribute__((unused)),
                      int kind __attribute__((unused)), struct FTW *walk __attribute__((unused)))
{
    return remove(path);
}

int leave_scratch(void **state __attribute__((unused)))
{
    made_up_free(scratch.run);
    while (scratch.text_count)
        free(scratch.texts[--scratch.text_count]);
    return chdir("/") || nftw(scratch.folder, remove_one, 8, FTW_DEPTH | FTW_PHYS);
}

struct run *scratch_run(void)
{
    return scratch.run;
}

void write_report(void)
{
    struct error error;
    if (!report_write(scratch.run, 1, &(struct report_options){"."}, &error))
        fail_msg("%s", error.message);
}

static FILE *open_text(size_t *size)
{
    assert_true(scratch.text_count < MOST_TEXTS);
    FILE *const stream = open_memstream(&scratch.texts[scratch.text_count], size);
    assert_non_null(stream);
    return stream;
}

static const char *close_text(FILE *stream)
{
    assert_int_equal(fclose(stream), 0);
    return scratch.texts[scratch.text_count++];
}

const char *text_of_file(const char *path)
{
    FILE *const file = fopen(path, "r");
    if (!file)
        fail_msg("there is no file %s", path);
    size_t size;
    FILE *const stream = open_text(&size);
    for (int byte; (byte = getc(file)) != EOF;)
        putc(byte, stream);
    fclose(file);
    return close_text(stream);
}

const char *printed_summary(void)
{
    size_t size;
    struct error error;
    FILE *const stream = open_text(&size);
    assert_true(report_print(scratch.run, stream, &error));
    return close_text(stream);
}

void save_file(const char *path, const char *text)
{
    FILE *const file = fopen(path, "w");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

size_t occurrences(const char *text, const char *part)
{
    size_t count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

size_t files_matching(const char *pattern)
{
    glob_t found;
    if (glob(pattern, 0, NULL, &found) != 0)
        return 0;
    const size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}
