/* Beside its tree, a build's folder has the file `stamps`, which is written when the build ends, and the file
 * `size`, which is written after each use. */
#include "bench/kinds/revisions/cache.h"

#include "bench/base/files.h"
#include "bench/base/hash.h"

#include <errno.h>
#include <fcntl.h>
#include <fts.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#define LIMIT_VARIABLE "CRANEBENCH_CACHE_SIZE"

static const uint64_t USUAL_LIMIT = 4ULL << 30;

const struct tree_file *list_tree(struct arena *arena, const char *folder, size_t *count)
{
    struct tree_file *files = NULL;
    FTS *const tree = fts_open((char *[]){(char *)folder, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    *count = 0;
    for (const FTSENT *entry; tree && (entry = fts_read(tree));)
        if (entry->fts_level > 0 && entry->fts_info != FTS_D)
            *PUSH(arena, files, *count) =
                (struct tree_file){format(arena, "%s", entry->fts_path), *entry->fts_statp};
    if (tree)
        fts_close(tree);
    return files;
}

/* It changes whenever the file does. */
static uint64_t stamp_of(const struct tree_file *file)
{
    const int64_t facts[] = {file->status.st_size, file->status.st_ctim.tv_sec, file->status.st_ctim.tv_nsec};
    return hash_text(file->path, S_ISDIR(file->status.st_mode) ? 0 : hash_bytes(facts, sizeof facts, 0));
}

static int by_stamp(const void *first, const void *second)
{
    return memcmp(first, second, sizeof(uint64_t));
}

bool cache_keep(struct arena *arena, const struct cached *cached, struct error *error)
{
    size_t count = 0;
    const struct tree_file *const files = list_tree(arena, cached->tree, &count);
    uint64_t *const stamps = NEW(arena, uint64_t, count);
    const char *const draft = format(arena, "%s/draft", cached->folder);
    for (size_t index = 0; index < count; index++)
        stamps[index] = stamp_of(&files[index]);
    qsort(stamps, count, sizeof *stamps, by_stamp);
    return write_new_file(draft, &(struct buffer){stamps, count * sizeof *stamps}, error) &&
           (rename(draft, format(arena, "%s/stamps", cached->folder)) == 0 ||
            refuse_system(error, "cannot write %s", draft));
}

/* Takes away all that has come since the build. False if the build is then not whole. */
static bool restore(struct arena *arena, const struct cached *cached)
{
    const struct buffer *const stamps =
        file_bytes(arena, format(arena, "%s/stamps", cached->folder), &(struct error){0});
    const size_t wanted = stamps ? stamps->size / sizeof(uint64_t) : 0;
    size_t found = 0;
    size_t count = 0;
    if (wanted == 0)
        return false;
    const struct tree_file *const files = list_tree(arena, cached->tree, &count);
    for (size_t index = 0; index < count; index++) {
        const uint64_t stamp = stamp_of(&files[index]);
        if (bsearch(&stamp, stamps->data, wanted, sizeof stamp, by_stamp))
            found++;
        else
            remove(files[index].path);
    }
    return found == wanted;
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

static void record_use(struct arena *arena, const char *folder)
{
    const char *const path = format(arena, "%s/size", folder);
    size_t count = 0;
    uint64_t bytes = 0;
    const struct tree_file *const files = list_tree(arena, folder, &count);
    for (size_t index = 0; index < count; index++)
        bytes += (uint64_t)files[index].status.st_blocks * S_BLKSIZE;
    unlink(path);
    write_new_file(path, &(struct buffer){&bytes, sizeof bytes}, &(struct error){0});
}

struct last_use {
    const char *folder;
    double time; /* 0 if no use has ever ended */
    uint64_t bytes;
};

static struct last_use read_use(struct arena *arena, const char *folder)
{
    const char *const path = format(arena, "%s/size", folder);
    const struct buffer *const size = file_bytes(arena, path, &(struct error){0});
    struct stat status;
    if (!size || size->size != sizeof(uint64_t) || stat(path, &status) != 0)
        return (struct last_use){folder};
    return (struct last_use){folder, (double)status.st_mtim.tv_sec + 1e-9 * (double)status.st_mtim.tv_nsec,
                             *(const uint64_t *)size->data};
}

static int newest_first(const void *first, const void *second)
{
    const double gap = ((const struct last_use *)second)->time - ((const struct last_use *)first)->time;
    return (gap > 0) - (gap < 0);
}

/* Builds that are in use stay, whatever the limit. */
static void trim(struct arena *arena, const char *root, uint64_t limit)
{
    const struct names folders = paths_matching(arena, root, "/*");
    struct last_use *const uses = NEW(arena, struct last_use, folders.count);
    uint64_t total = 0;
    for (size_t index = 0; index < folders.count; index++)
        uses[index] = read_use(arena, folders.items[index]);
    qsort(uses, folders.count, sizeof *uses, newest_first);
    for (const struct last_use *use = uses; use < uses + folders.count; use++) {
        total += use->bytes;
        const int held = total > limit || use->time == 0 ? lock(use->folder) : -1;
        if (held >= 0) {
            remove_tree(use->folder);
            close(held);
        }
    }
}

struct holding {
    char root[PATH_MAX];
    uint64_t limit;
    struct cached cached;
    int lock;
};

static bool give_back(struct arena *arena, const void *context, struct error *error __attribute__((unused)))
{
    const struct holding *const holding = context;
    if (restore(arena, &holding->cached))
        record_use(arena, holding->cached.folder);
    else
        remove_tree(holding->cached.folder);
    close(holding->lock);
    trim(arena, holding->root, holding->limit);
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
    const char *const root = format(arena, "%s/builds", cache_folder(environment));
    *holding = (struct holding){.limit = USUAL_LIMIT, .lock = -1};
    if ((limit && !parse_bytes(LIMIT_VARIABLE, limit, &holding->limit, error)) || !make_folders(root, error))
        return false;
    if (!realpath(root, holding->root))
        return refuse_system(error, "cannot use the folder %s", root);
    /* Where another run holds this build, or another side of this run does, a second one is made. */
    for (uint64_t place = key; holding->lock < 0; place++) {
        cached->folder = format(arena, "%s/%016" PRIx64, holding->root, place);
        if (mkdir(cached->folder, S_IRWXU) != 0 && errno != EEXIST)
            return refuse_system(error, "cannot make the folder %s", cached->folder);
        holding->lock = lock(cached->folder);
        if (holding->lock < 0 && errno != EWOULDBLOCK && errno != ENOENT)
            return refuse_system(error, "cannot use the folder %s", cached->folder);
    }
    cached->tree = format(arena, "%s/tree", cached->folder);
    cached->built = restore(arena, cached);
    holding->cached = *cached;
    arena_defer(arena, release, holding);
    const struct names remains = paths_matching(arena, cached->folder, "/*");
    for (size_t index = 0; !cached->built && index < remains.count; index++)
        remove_tree(remains.items[index]);
    return make_folders(cached->tree, error);
}
