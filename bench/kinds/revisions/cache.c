#include "bench/kinds/revisions/cache.h"

#include "bench/base/files.h"
#include "bench/base/parse_numbers.h"

#include <errno.h>
#include <fcntl.h>
#include <fts.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define LIMIT_VARIABLE "CRANEBENCH_CACHE_SIZE"

static const uint64_t USUAL_LIMIT = 4ULL << 30;

/* Calls `visit` for all that is under a folder, and for each folder after what it holds. */
static void walk(const char *folder, void (*visit)(const FTSENT *entry, const char *path, void *context),
                 void *context)
{
    FTS *const tree = fts_open((char *[]){(char *)folder, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    for (const FTSENT *entry; tree && (entry = fts_read(tree));)
        if (entry->fts_level > 0 && entry->fts_info != FTS_D)
            visit(entry, entry->fts_path + strlen(folder) + 1, context);
    if (tree)
        fts_close(tree);
}

struct listing {
    struct arena *arena;
    struct names items;
    struct string text;
    uint64_t bytes;
};

static void note_file(const FTSENT *entry, const char *path, void *context)
{
    struct listing *const listing = context;
    if (entry->fts_info != FTS_DP)
        names_add(listing->arena, &listing->items, format(listing->arena, "%s", path));
}

struct names tree_files(struct arena *arena, const char *folder)
{
    struct listing listing = {arena};
    walk(folder, note_file, &listing);
    return listing.items;
}

/* A file's line in the list changes whenever the file does. */
static const char *line_for(struct arena *arena, const FTSENT *entry, const char *path)
{
    const struct stat *const file = entry->fts_statp;
    return entry->fts_info == FTS_DP ? format(arena, "%s/", path)
                                     : format(arena, "%s %jd %jd.%ld", path, (intmax_t)file->st_size,
                                              (intmax_t)file->st_ctim.tv_sec, file->st_ctim.tv_nsec);
}

static void note_line(const FTSENT *entry, const char *path, void *context)
{
    struct listing *const listing = context;
    const char *const line = line_for(listing->arena, entry, path);
    put_bytes(&listing->text, line, strlen(line) + 1);
    listing->bytes += (uint64_t)entry->fts_statp->st_blocks * S_BLKSIZE;
}

/* The list is the build's size in bytes and then a line for each file, each ended by a NUL. */
static const char *list_path(struct arena *arena, const char *folder)
{
    return format(arena, "%s/files", folder);
}

bool cache_keep(struct arena *arena, const struct cached *cached, struct error *error)
{
    struct listing listing = {arena, .text = string_new(arena)};
    struct string list = string_new(arena);
    const char *const draft = format(arena, "%s/draft", cached->folder);
    walk(cached->tree, note_line, &listing);
    put_format(&list, "%" PRIu64, listing.bytes);
    put_bytes(&list, "", 1);
    put_bytes(&list, listing.text.text, listing.text.length);
    return write_new_file(draft, &(struct buffer){list.text, list.length}, error) &&
           (rename(draft, list_path(arena, cached->folder)) == 0 ||
            refuse_system(error, "cannot write %s", draft));
}

struct restoring {
    struct arena *arena;
    struct names lines; /* in order */
    size_t found;
};

static int by_text(const void *first, const void *second)
{
    return strcmp(*(const char *const *)first, *(const char *const *)second);
}

static void remove_unless_listed(const FTSENT *entry, const char *path, void *context)
{
    struct restoring *const restoring = context;
    const char *const line = line_for(restoring->arena, entry, path);
    if (bsearch((const void *)&line, (const void *)restoring->lines.items, restoring->lines.count,
                sizeof line, by_text))
        restoring->found++;
    else
        remove(entry->fts_path);
}

/* Takes away all that has come since the build. False if the build is then not whole. */
static bool restore(struct arena *arena, const struct cached *cached)
{
    const struct buffer *const list = file_bytes(arena, list_path(arena, cached->folder), &(struct error){0});
    struct restoring restoring = {arena};
    for (size_t at = 0; list && (at += strlen((const char *)list->data + at) + 1) < list->size;)
        names_add(arena, &restoring.lines, (const char *)list->data + at);
    if (restoring.lines.count == 0)
        return false;
    qsort((void *)restoring.lines.items, restoring.lines.count, sizeof(const char *), by_text);
    walk(cached->tree, remove_unless_listed, &restoring);
    return restoring.found == restoring.lines.count;
}

/* A descriptor that holds the folder, or -1 if another does. The lock ends with the process, however that
 * ends. */
static int lock(const char *folder)
{
    struct stat status;
    const int held = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (held < 0 || (flock(held, LOCK_EX | LOCK_NB) == 0 && fstat(held, &status) == 0 && status.st_nlink > 0))
        return held;
    close(held);
    errno = EWOULDBLOCK;
    return -1;
}

struct stored {
    const char *folder;
    double used; /* 0 for a build that was never finished */
    uint64_t bytes;
};

static int newest_first(const void *first, const void *second)
{
    const double difference = ((const struct stored *)second)->used - ((const struct stored *)first)->used;
    return (difference > 0) - (difference < 0);
}

struct holding {
    const char *root;
    uint64_t limit;
    struct cached cached;
    int lock;
};

/* Builds that are in use stay, whatever the limit. */
static void trim(struct arena *arena, const struct holding *holding)
{
    const struct names folders = paths_matching(arena, holding->root, "/*");
    struct stored *const all = NEW(arena, struct stored, folders.count);
    for (size_t index = 0; index < folders.count; index++) {
        FILE *const list = fopen(list_path(arena, all[index].folder = folders.items[index]), "re");
        struct stat status;
        char size[32];
        if (list && fstat(fileno(list), &status) == 0 && fgets(size, sizeof size, list))
            all[index] = (struct stored){
                folders.items[index], (double)status.st_mtim.tv_sec + 1e-9 * (double)status.st_mtim.tv_nsec,
                strtoull(size, NULL, 10)};
        if (list)
            fclose(list);
    }
    qsort(all, folders.count, sizeof *all, newest_first);
    uint64_t total = 0;
    for (const struct stored *each = all; each < all + folders.count; each++) {
        const struct names beside = paths_matching(arena, each->folder, "/*");
        struct stat status;
        total += each->bytes;
        for (size_t index = 0; index < beside.count; index++)
            total += stat(beside.items[index], &status) == 0 ? (uint64_t)status.st_size : 0;
        const int held = total > holding->limit || each->used == 0 ? lock(each->folder) : -1;
        if (held >= 0) {
            remove_tree(each->folder);
            close(held);
        }
    }
}

static bool give_back(struct arena *arena, const void *context, struct error *error __attribute__((unused)))
{
    const struct holding *const holding = context;
    if (!restore(arena, &holding->cached))
        remove_tree(holding->cached.folder);
    close(holding->lock);
    trim(arena, holding);
    return true;
}

static void release(void *holding)
{
    arena_run(give_back, holding, &(struct error){0});
}

bool cache_take(const struct environment *environment, uint64_t key, struct cached *cached,
                struct error *error)
{
    struct arena *const arena = environment->arena;
    struct holding *const holding = NEW(arena, struct holding, 1);
    const char *const limit = getenv(LIMIT_VARIABLE);
    char root[PATH_MAX];
    const char *const wanted = format(arena, "%s/builds", cache_folder(environment));
    if (!make_folders(wanted, error) ||
        !(realpath(wanted, root) || refuse_system(error, "cannot use %s", wanted)))
        return false;
    *holding = (struct holding){format(arena, "%s", root), USUAL_LIMIT, .lock = -1};
    if (limit && !parse_bytes(LIMIT_VARIABLE, limit, &holding->limit, error))
        return false;
    /* Where another run holds this build, or another side of this run does, a second one is made. */
    for (uint64_t place = key; holding->lock < 0; place++) {
        cached->folder = format(arena, "%s/%016" PRIx64, root, place);
        if ((mkdir(cached->folder, S_IRWXU) != 0 && errno != EEXIST) ||
            ((holding->lock = lock(cached->folder)) < 0 && errno != EWOULDBLOCK && errno != ENOENT))
            return refuse_system(error, "cannot use the folder %s", cached->folder);
    }
    cached->tree = format(arena, "%s/tree", cached->folder);
    cached->built = restore(arena, cached);
    holding->cached = *cached;
    arena_defer(arena, release, holding);
    if (cached->built)
        return utimensat(AT_FDCWD, list_path(arena, cached->folder), NULL, 0) == 0 ||
               refuse_system(error, "cannot use the folder %s", cached->folder);
    unlink(list_path(arena, cached->folder));
    const struct names remains = paths_matching(arena, cached->folder, "/*");
    for (size_t index = 0; index < remains.count; index++)
        remove_tree(remains.items[index]);
    return make_folders(cached->tree, error);
}
