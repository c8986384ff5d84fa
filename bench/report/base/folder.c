#include "bench/report/base/folder.h"

#include "bench/report/base/markup.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void close_folder(void *object)
{
    const struct folder *const folder = object;
    if (folder->descriptor >= 0)
        close(folder->descriptor);
}

static const struct folder *open_at(struct arena *arena, int outer, const char *name, int flags,
                                    const char *path, struct error *error)
{
    struct folder *const folder = NEW(arena, struct folder, 1);
    *folder = (struct folder){path, -1};
    arena_defer(arena, close_folder, folder);
    folder->descriptor = openat(outer, name, O_RDONLY | O_DIRECTORY | O_CLOEXEC | flags);
    if (folder->descriptor >= 0)
        return folder;
    if (flags & O_NOFOLLOW && (errno == ENOTDIR || errno == ELOOP))
        error_set(error, ERROR_INVALID, 0, "%s is a link or a file, and the report needs a folder there",
                  path);
    else
        error_set_system(error, "cannot open %s", path);
    return NULL;
}

const struct folder *folder_open(struct arena *arena, const char *path, struct error *error)
{
    return open_at(arena, AT_FDCWD, path, 0, harmless(arena, path), error);
}

const struct folder *folder_inside(struct arena *arena, const struct folder *outer, const char *name,
                                   struct error *error)
{
    const char *const path = format(arena, "%s/%s", outer->path, name);
    if (mkdirat(outer->descriptor, name, 0777) != 0 && errno != EEXIST) {
        error_set_system(error, "cannot make %s", path);
        return NULL;
    }
    return open_at(arena, outer->descriptor, name, O_NOFOLLOW, path, error);
}

/* Closes the descriptor. */
static bool write_all(int descriptor, struct string content)
{
    FILE *const file = fdopen(descriptor, "w");
    if (!file) {
        close(descriptor);
        return false;
    }
    const bool written = fwrite(content.text, 1, content.length, file) == content.length;
    return fclose(file) == 0 && written;
}

bool folder_write(const struct folder *folder, const char *name, struct string content, struct error *error)
{
    char draft[64];
    snprintf(draft, sizeof draft, ".cranebench-%ld.part", (long)getpid());
    unlinkat(folder->descriptor, draft, 0);
    const int descriptor = openat(folder->descriptor, draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor >= 0 && write_all(descriptor, content) &&
        renameat(folder->descriptor, draft, folder->descriptor, name) == 0)
        return true;
    error_set_system(error, "cannot write %s/%s", folder->path, name);
    unlinkat(folder->descriptor, draft, 0);
    return false;
}

static bool begins_with(const struct folder *folder, const char *name, const char *signature)
{
    struct stat status;
    if (fstatat(folder->descriptor, name, &status, AT_SYMLINK_NOFOLLOW) != 0 || !S_ISREG(status.st_mode))
        return false;
    const int descriptor = openat(folder->descriptor, name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    char start[512] = "";
    const bool readable = read(descriptor, start, sizeof start - 1) > 0;
    close(descriptor);
    return readable && strncmp(start, signature, strlen(signature)) == 0;
}

static int compare_names(const void *first, const void *second)
{
    return strcmp(*(const char *const *)first, *(const char *const *)second);
}

struct listing {
    struct dirent **files;
    int count;
};

static void free_listing(void *object)
{
    const struct listing *const listing = object;
    for (int i = 0; i < listing->count; i++)
        free(listing->files[i]);
    free(listing->files);
}

bool folder_sweep(const struct folder *folder, const char *(*signature)(struct arena *, const char *name),
                  struct arena *arena, const char **kept, size_t kept_count, struct error *error)
{
    struct listing *const listing = NEW(arena, struct listing, 1);
    arena_defer(arena, free_listing, listing);
    listing->count = scandirat(folder->descriptor, ".", &listing->files, NULL, NULL);
    if (listing->count < 0)
        return refuse_system(error, "cannot list %s", folder->path);

    qsort(kept, kept_count, sizeof *kept, compare_names);
    for (int i = 0; i < listing->count; i++) {
        const char *const name = listing->files[i]->d_name;
        if (!bsearch(&name, kept, kept_count, sizeof *kept, compare_names) &&
            begins_with(folder, name, signature(arena, name)) && unlinkat(folder->descriptor, name, 0) != 0)
            return refuse_system(error, "cannot remove %s/%s", folder->path, name);
    }
    return true;
}
