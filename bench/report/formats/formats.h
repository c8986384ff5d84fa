/* Each format, as a function from what is known to a file's text. */
#pragma once

#include "bench/report/content/document.h"
#include "bench/report/content/outline.h"

struct string render_terminal(const struct document *document, size_t width);
struct string render_markdown(const struct document *document);
struct string render_html(const struct document *document, const char *stamp);

#define CSV_FIRST_COLUMNS "problem,variant,workload,size,implementation,allocator,status,samples,time_ns,"

/* A row for each entry, controls aside. */
struct string render_csv(struct arena *arena, const struct outline *outline);
/* Google Benchmark's JSON, with a repetition for each round, or with one row for each entry. */
struct string render_benchmark_json(struct arena *arena, const struct outline *outline, const char *stamp,
                                    bool one_row);
