/* Reports written into a scratch folder, and read back. */
#pragma once

#include "bench/report/report.h"
#include "tests/support/test.h"

/* The fixture makes an empty folder, which is the current one during the test, and a run with no races. */
int enter_scratch(void **state);
int leave_scratch(void **state);
#define SCRATCH_TEST(name) cmocka_unit_test_setup_teardown(name, enter_scratch, leave_scratch)

/* The fixture's run, to be filled with made_up_add. */
struct run *scratch_run(void);

/* Writes the fixture's run into the current folder, and expects that to work. */
void write_report(void);

/* A file's text, or the terminal summary of the fixture's run. The fixture frees both. */
const char *text_of_file(const char *path);
const char *printed_summary(void);

void save_file(const char *path, const char *text);
size_t occurrences(const char *text, const char *part);
size_t files_matching(const char *pattern);
