/* Writing and reading a run's results.jsonl. The file is only ever appended to. */
#pragma once

#include "bench/base/arena.h"
#include "bench/model/results.h"

#define STORE_FILE "results.jsonl"

/* An open file, locked against other runs until it is closed or the process dies. */
struct store {
    int descriptor;
};

/* Starts the file in a folder that exists, and writes the header. Refuses a folder that holds a run. */
bool store_create(struct store *store, const char *folder, const struct run_header *header,
                  struct error *error);

/* Locks a stored run, so that a later store_load sees all of it. Writes nothing until the first append. */
bool store_reopen(struct store *store, const char *folder, struct error *error);

bool store_append(struct store *store, const struct race *race, struct error *error);
void store_close(struct store *store);

/* Reads a run's folder, or its results.jsonl. Messages name the file and the line themselves. */
bool store_load(struct arena *arena, const char *folder, struct run *run, struct error *error);
