#include "bench/base/hash.h"

#include "bench/base/text.h"

#include <elf.h>
#include <fcntl.h>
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

/* Hashes the next `most` bytes, or as many as there are. */
static bool hash_next(int file, uint64_t most, uint64_t *hash)
{
    char bytes[1 << 16];
    ssize_t count = 0;
    for (; (count = read(file, bytes, smaller(most, sizeof bytes))) > 0; most -= (uint64_t)count)
        *hash = hash_bytes(bytes, (size_t)count, *hash);
    return count == 0;
}

/* False if it is not a 64-bit ELF file with sections. */
static bool hash_loaded_sections(int file, uint64_t *hash)
{
    Elf64_Ehdr header;
    bool done = read(file, &header, sizeof header) == sizeof header &&
                memcmp(header.e_ident, ELFMAG, SELFMAG) == 0 && header.e_ident[EI_CLASS] == ELFCLASS64 &&
                header.e_shnum > 0;
    for (size_t index = 0; done && index < header.e_shnum; index++) {
        Elf64_Shdr section;
        const off_t place = (off_t)(header.e_shoff + index * sizeof section);
        done = pread(file, &section, sizeof section, place) == sizeof section;
        if (done && (section.sh_flags & SHF_ALLOC) && section.sh_type != SHT_NOTE &&
            section.sh_type != SHT_NOBITS)
            done = lseek(file, (off_t)section.sh_offset, SEEK_SET) >= 0 &&
                   hash_next(file, section.sh_size, hash);
    }
    return done;
}

bool hash_file(const char *path, uint64_t *hash, struct error *error)
{
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    const bool done =
        (file >= 0 && hash_next(file, UINT64_MAX, hash)) || refuse_system(error, "cannot read %s", path);
    if (file >= 0)
        close(file);
    return done;
}

bool hash_code(const char *path, uint64_t *hash, struct error *error)
{
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    const bool done = file >= 0 && hash_loaded_sections(file, hash);
    if (file >= 0)
        close(file);
    return done || hash_file(path, hash, error);
}

uint64_t hash_dates(const char *path, uint64_t previous)
{
    struct stat file = {0};
    stat(path, &file);
    const int64_t facts[] = {file.st_size, file.st_mtim.tv_sec, file.st_mtim.tv_nsec};
    return hash_bytes(facts, sizeof facts, previous);
}
