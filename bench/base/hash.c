#include "bench/base/hash.h"

#include <elf.h>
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

static bool hash_section(int file, const Elf64_Shdr *section, uint64_t *hash)
{
    char bytes[1 << 16];
    for (size_t done = 0; done < section->sh_size; done += sizeof bytes) {
        const size_t size = section->sh_size - done < sizeof bytes ? section->sh_size - done : sizeof bytes;
        if (pread(file, bytes, size, (off_t)(section->sh_offset + done)) != (ssize_t)size)
            return false;
        *hash = hash_bytes(bytes, size, *hash);
    }
    return true;
}

bool hash_code(const char *path, uint64_t *hash, struct error *error)
{
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    Elf64_Ehdr header;
    bool done = file >= 0 && read(file, &header, sizeof header) == sizeof header &&
                memcmp(header.e_ident, ELFMAG, SELFMAG) == 0 && header.e_ident[EI_CLASS] == ELFCLASS64 &&
                header.e_shnum > 0;
    for (size_t index = 0; done && index < header.e_shnum; index++) {
        Elf64_Shdr section;
        done = pread(file, &section, sizeof section, (off_t)(header.e_shoff + index * sizeof section)) ==
               sizeof section;
        if (done && (section.sh_flags & SHF_ALLOC) && section.sh_type != SHT_NOTE &&
            section.sh_type != SHT_NOBITS)
            done = hash_section(file, &section, hash);
    }
    if (file >= 0)
        close(file);
    return done || hash_file(path, hash, error);
}

uint64_t hash_dates(const char *path, uint64_t hash)
{
    struct stat file = {0};
    stat(path, &file);
    const int64_t facts[] = {file.st_size, file.st_mtim.tv_sec, file.st_mtim.tv_nsec};
    return hash_bytes(facts, sizeof facts, hash);
}
