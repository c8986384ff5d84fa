/* A page that was never touched is not resident, so asking the kernel which are tells how many were. */
#include "bench/worker/footprint.h"

#include <alloca.h>
#include <link.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <unistd.h>

enum { CHUNK_PAGES = 1024 };

static size_t page_bytes;
static const struct heap_meter *watched;
static size_t most_mapped;

/* False if any of the pages is not mapped. */
static bool add_resident(uintptr_t start, size_t pages, size_t *bytes)
{
    static unsigned char resident[CHUNK_PAGES];
    if (mincore((void *)start, pages * page_bytes, resident) != 0) // NOLINT(performance-no-int-to-ptr)
        return false;
    for (size_t page = 0; page < pages; page++)
        *bytes += (resident[page] & 1) * page_bytes;
    return true;
}

/* Leaves out a first page that the range only shares. */
static size_t resident_between(uintptr_t start, uintptr_t end)
{
    size_t bytes = 0;
    for (start = (start + page_bytes - 1) / page_bytes * page_bytes; start < end;
         start += CHUNK_PAGES * page_bytes) {
        const size_t pages = (end - start + page_bytes - 1) / page_bytes;
        add_resident(start, pages < CHUNK_PAGES ? pages : CHUNK_PAGES, &bytes);
    }
    return bytes;
}

/* Goes down to the first page that is not mapped, which is where the stack ends. */
static size_t resident_below(uintptr_t top)
{
    size_t bytes = 0;
    for (size_t pages = CHUNK_PAGES; pages > 0; pages /= 2)
        while (add_resident(top - pages * page_bytes, pages, &bytes))
            top -= pages * page_bytes;
    return bytes;
}

static void note_mappings(void)
{
    size_t bytes = 0;
    for (size_t index = 0; index < watched->mapping_count; index++)
        bytes += resident_between(watched->mappings[index].start, watched->mappings[index].end);
    most_mapped = bytes > most_mapped ? bytes : most_mapped;
}

struct statics {
    const char *library;
    bool reached; /* the libraries that come after the code's own were loaded for it */
    size_t bytes;
};

static int add_statics(struct dl_phdr_info *object, size_t size __attribute__((unused)), void *context)
{
    struct statics *const statics = context;
    statics->reached |= strcmp(object->dlpi_name, statics->library) == 0;
    uintptr_t start = 0;
    uintptr_t end = 0;
    for (const ElfW(Phdr) *segment = object->dlpi_phdr; segment < object->dlpi_phdr + object->dlpi_phnum;
         segment++) {
        const uintptr_t first = object->dlpi_addr + segment->p_vaddr;
        if (segment->p_type == PT_LOAD && segment->p_flags & PF_W) {
            start = first > start ? first : start;
            end = first + segment->p_memsz;
        }
        /* The loader's tables, and the page after them that every library has, are not the code's data. */
        if (segment->p_type == PT_GNU_RELRO && first + segment->p_memsz >= start)
            start = first + segment->p_memsz + 1;
    }
    if (statics->reached)
        statics->bytes += resident_between(start, end);
    return !*statics->library; /* the built-ins are in the program, which comes first */
}

static size_t resident_statics(const char *library)
{
    struct statics statics = {library};
    dl_iterate_phdr(add_statics, &statics);
    return statics.bytes;
}

/* Starts at the top of a page, so that the figure does not depend on where the stack happens to lie. */
__attribute__((noinline)) static size_t stack_touched(void (*run)(void *context), void *context)
{
    enum { EARLIER_USE = 1 << 17, OWN_FRAME = 256 };
    const uintptr_t frame = (uintptr_t)__builtin_frame_address(0);
    const uintptr_t top = (frame - OWN_FRAME) / page_bytes * page_bytes;
    __asm__ volatile("" : : "r"(alloca(frame - top)) : "memory");
    /* Gives back the pages that earlier calls have touched. */
    // NOLINTNEXTLINE(performance-no-int-to-ptr): no object lies there
    madvise((void *)(top - EARLIER_USE), EARLIER_USE - page_bytes, MADV_DONTNEED);
    run(context);
    return resident_below(top);
}

size_t footprint_of(void (*run)(void *context), void *context, const char *library, struct heap_meter *meter)
{
    page_bytes = (size_t)sysconf(_SC_PAGESIZE);
    watched = meter;
    meter->before_unmapping = note_mappings;
    prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
    /* A built-in shares its static data with the worker. A dry run touches what counting needs of that. */
    resident_below((uintptr_t)__builtin_frame_address(0) / page_bytes * page_bytes);
    const size_t not_its_own = *library ? 0 : resident_statics(library);
    const size_t stack = stack_touched(run, context);
    meter->before_unmapping = NULL;
    note_mappings();
    return stack + most_mapped + resident_statics(library) - not_its_own;
}
