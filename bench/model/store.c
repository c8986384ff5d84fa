#include "bench/model/store.h"

#include "bench/base/files.h"
#include "bench/model/encode.h"
#include "bench/model/parse.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* The folder's stored file, or the "folder" itself if that is a file. */
static bool find_file(const char *folder, char path[PATH_MAX], struct error *error)
{
    struct stat status;
    if (!*folder)
        return refuse(error, "the name of a run's folder is empty");
    if (stat(folder, &status) == 0 && !S_ISDIR(status.st_mode))
        return path_format(path, error, "%s", folder);
    return path_format(path, error, "%s%s" STORE_FILE, folder, folder[strlen(folder) - 1] == '/' ? "" : "/");
}

static bool lock(const struct store *store, const char *path, struct error *error)
{
    if (flock(store->descriptor, LOCK_EX | LOCK_NB) == 0)
        return true;
    if (errno == EWOULDBLOCK)
        return refuse(error, "another run is writing to %s", path);
    return refuse_system(error, "cannot lock %s", path);
}

/* One write, unless the system takes only a part: the next then fails with the cause. */
static bool write_text(const struct store *store, const struct buffer *text, struct error *error)
{
    for (size_t done = 0; done < text->size;) {
        const ssize_t written = write(store->descriptor, (const char *)text->data + done, text->size - done);
        if (written >= 0)
            done += (size_t)written;
        else if (errno != EINTR)
            return refuse_system(error, "cannot write " STORE_FILE);
    }
    return true;
}

static bool refuse_encoding(struct error *error)
{
    error_set(error, ERROR_MEMORY, 0, "cannot store the results: out of memory, or a figure is not finite");
    return false;
}

bool store_create(struct store *store, const char *folder, const struct run_header *header,
                  struct error *error)
{
    char path[PATH_MAX];
    store->descriptor = -1;
    if (!find_file(folder, path, error))
        return false;
    store->descriptor = open(path, O_RDWR | O_APPEND | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (store->descriptor < 0 && errno == EEXIST)
        return refuse(
            error, "%s already holds a run; choose another folder, or finish that run with --resume", path);
    if (store->descriptor < 0)
        return refuse_system(error, "cannot create %s", path);
    struct buffer text = {0};
    const bool started = lock(store, path, error) &&
                         (encode_header(header, &text) || refuse_encoding(error)) &&
                         write_text(store, &text, error);
    buffer_free(&text);
    if (!started) {
        /* A file without a header could be neither resumed nor replaced. */
        unlink(path);
        store_close(store);
    }
    return started;
}

/* Returns a descriptor, or -1. */
static int open_existing(const char *path, int flags, struct error *error)
{
    /* Without O_NONBLOCK, opening a named pipe would wait for a writer. */
    const int descriptor = open(path, flags | O_CLOEXEC | O_NONBLOCK);
    struct stat status;
    if (descriptor < 0) {
        error_set_system(error, errno == ENOENT ? "no run is stored at %s" : "cannot open %s", path);
    } else if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode)) {
        error_set(error, ERROR_INVALID, 0, "no run is stored at %s: it is not a regular file", path);
        close(descriptor);
        return -1;
    }
    return descriptor;
}

bool store_reopen(struct store *store, const char *folder, struct error *error)
{
    char path[PATH_MAX];
    store->descriptor = find_file(folder, path, error) ? open_existing(path, O_RDWR | O_APPEND, error) : -1;
    if (store->descriptor >= 0 && !lock(store, path, error))
        store_close(store);
    return store->descriptor >= 0;
}

bool store_append(struct store *store, const struct race *race, struct error *error)
{
    char last = '\0';
    const off_t size = lseek(store->descriptor, 0, SEEK_END);
    if (size < 0 || pread(store->descriptor, &last, 1, size - 1) != 1)
        return refuse_system(error, "cannot read " STORE_FILE);
    struct buffer text = {0};
    const bool encoded = (last == '\n' || buffer_append(&text, TORN_MARK "\n", strlen(TORN_MARK "\n"))) &&
                         encode_race(race, &text);
    const bool stored = encoded ? write_text(store, &text, error) : refuse_encoding(error);
    buffer_free(&text);
    return stored;
}

void store_close(struct store *store)
{
    if (store->descriptor >= 0)
        close(store->descriptor);
    store->descriptor = -1;
}

bool store_load(struct arena *arena, const char *folder, struct run *run, struct error *error)
{
    char path[PATH_MAX];
    *run = (struct run){0};
    const int descriptor = find_file(folder, path, error) ? open_existing(path, O_RDONLY, error) : -1;
    if (descriptor < 0)
        return false;
    struct buffer text = {0};
    const bool loaded =
        (read_whole_file(descriptor, &text) || refuse_system(error, "cannot read %s", path)) &&
        (run_parse(arena, text_of(text.data, text.size), run, error) || blame_file(path, error));
    run->folder = format(arena, "%s", folder);
    close(descriptor);
    buffer_free(&text);
    return loaded;
}
