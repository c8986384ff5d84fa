#include "bench/base/hash.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

uint64_t hash_bytes(const void *bytes, size_t size, uint64_t previous)
{
    return XXH3_64bits_withSeed(bytes ? bytes : "", bytes ? size : 0, previous);
}

uint64_t hash_text(const char *text, uint64_t previous)
{
    return hash_bytes(text, strlen(text), previous);
}

bool hash_file(const char *path, uint64_t *hash, struct error *error)
{
    char bytes[1 << 16];
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    ssize_t count = -1;
    while (file >= 0 && (count = read(file, bytes, sizeof bytes)) > 0)
        *hash = hash_bytes(bytes, (size_t)count, *hash);
    const bool done = count == 0 || refuse_system(error, "cannot read %s", path);
    if (file >= 0)
        close(file);
    return done;
}

uint64_t hash_dates(const char *path, uint64_t hash)
{
    struct stat file = {0};
    stat(path, &file);
    const int64_t facts[] = {file.st_size, file.st_mtim.tv_sec, file.st_mtim.tv_nsec};
    return hash_bytes(facts, sizeof facts, hash);
}
