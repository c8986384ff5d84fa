#include "bench/base/input.h"

#include "bench/base/files.h"

#include <fcntl.h>
#include <iconv.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

static const size_t usual_limit = (size_t)4 << 30;

enum {
    FIRST_TRY_BYTES =
        1 << 20, /* are parsed early, so that endless nonsense is refused without filling memory */
    LEAST_MAPPED_BYTES = 1 << 18,
    READ_BYTES = 1 << 16,
    SNIFFED_BYTES = 4096, /* are searched for a NUL */
};

struct stream {
    int descriptor;
    text_reader *reader;
    void *context;
    bool raw;
    size_t most_bytes;
};

static bool refuse_length(const struct stream *stream, struct error *error)
{
    return refuse(error, "the input is longer than the limit of %g GiB",
                  (double)stream->most_bytes / (1 << 30));
}

/* The encoding that a byte-order mark declares, or NULL for UTF-8. */
static const char *wide_encoding(const char *bytes, size_t size)
{
    if (size >= 4 && (memcmp(bytes, "\xFF\xFE\0\0", 4) == 0 || memcmp(bytes, "\0\0\xFE\xFF", 4) == 0))
        return "UTF-32";
    if (size >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0))
        return "UTF-16";
    return NULL;
}

static bool convert_to_utf8(const char *encoding, char *bytes, size_t size, struct buffer *converted,
                            struct error *error)
{
    size_t room = size + size / 2;
    char *out = buffer_extend(converted, room);
    if (!out)
        return refuse_memory(error);
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return refuse_system(error, "cannot read %s; save the file as UTF-8", encoding);
    const bool whole = iconv(converter, &bytes, &size, &out, &room) != (size_t)-1;
    iconv_close(converter);
    converted->size -= room;
    return whole || refuse(error, "the text starts as %s but does not go on so; save it as UTF-8", encoding);
}

static bool decode_and_parse(const struct stream *stream, char *bytes, size_t size, struct error *error)
{
    if (stream->raw)
        return stream->reader(text_of(bytes, size), stream->context, error);
    const char *const encoding = wide_encoding(bytes, size);
    if (encoding) {
        struct buffer converted = {0};
        const bool done = convert_to_utf8(encoding, bytes, size, &converted, error) &&
                          stream->reader(text_of(converted.data, converted.size), stream->context, error);
        buffer_free(&converted);
        return done;
    }
    if (memchr(bytes, '\0', size < SNIFFED_BYTES ? size : SNIFFED_BYTES))
        return refuse(error, "found NUL bytes, expected text: this is binary data, or UTF-16 without a "
                             "byte-order mark (save it as UTF-8)");
    return stream->reader(text_of(bytes, size), stream->context, error);
}

/* False if no ending could mend the start of this stream. */
static bool could_be_valid(const struct stream *stream, const struct buffer *start, struct error *error)
{
    char *const bytes = start->data;
    if (!bytes || stream->raw || wide_encoding(bytes, start->size))
        return true;
    size_t size = start->size;
    while (size > 0 && bytes[size - 1] != '\n' && bytes[size - 1] != '\r' && bytes[size - 1] != '\0')
        size--;
    return size == 0 || decode_and_parse(stream, bytes, size, error) || error->kind != ERROR_INVALID;
}

static bool read_to_end(const struct stream *stream, struct buffer *bytes, struct error *error)
{
    for (;;) {
        if (bytes->size > stream->most_bytes)
            return could_be_valid(stream, bytes, error) && refuse_length(stream, error);
        if (!buffer_reserve(bytes, bytes->size + READ_BYTES)) {
            if (could_be_valid(stream, bytes, error))
                error_set(error, ERROR_MEMORY, 0, "out of memory after reading %zu MiB", bytes->size >> 20);
            return false;
        }
        const ssize_t count = read(stream->descriptor, (char *)bytes->data + bytes->size, READ_BYTES);
        if (count <= 0)
            return count == 0 || refuse_system(error, "cannot read it");
        const bool time_to_try =
            bytes->size < FIRST_TRY_BYTES && bytes->size + (size_t)count >= FIRST_TRY_BYTES;
        bytes->size += (size_t)count;
        if (time_to_try && !could_be_valid(stream, bytes, error))
            return false;
    }
}

static bool read_stream(const struct stream *stream, struct error *error)
{
    struct stat file;
    if (stream->descriptor < 0 || fstat(stream->descriptor, &file) != 0)
        return refuse_system(error, "cannot open it");
    const size_t size = S_ISREG(file.st_mode) ? (size_t)file.st_size : 0;
    if (size > stream->most_bytes)
        return refuse_length(stream, error);
    if (size >= LEAST_MAPPED_BYTES && lseek(stream->descriptor, 0, SEEK_CUR) == 0) {
        char *const mapping = mmap(NULL, size, PROT_READ, MAP_PRIVATE, stream->descriptor, 0);
        if (mapping != MAP_FAILED) {
            const bool done = decode_and_parse(stream, mapping, size, error);
            munmap(mapping, size);
            return done;
        }
    }
    struct buffer bytes = {0};
    const bool done =
        read_to_end(stream, &bytes, error) && decode_and_parse(stream, bytes.data, bytes.size, error);
    buffer_free(&bytes);
    return done;
}

static bool read_path(const char *path, struct stream stream, struct error *error)
{
    const bool standard = same_text(path, "-");
    stream.descriptor = standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    const bool done = read_stream(&stream, error);
    if (!standard && stream.descriptor >= 0)
        close(stream.descriptor);
    return done || blame_file(standard ? "<stdin>" : path, error);
}

bool input_read(const char *path, text_reader *reader, void *context, struct error *error)
{
    return read_path(path, (struct stream){-1, reader, context, false, usual_limit}, error);
}

bool input_read_raw(const char *path, text_reader *reader, void *context, struct error *error)
{
    return read_path(path, (struct stream){-1, reader, context, true, usual_limit}, error);
}

bool input_read_for(const struct problem *problem, const char *path, text_reader *reader, void *context,
                    struct error *error)
{
    const size_t limit =
        problem->raw && problem->counts_bytes ? or_else(problem->max_size, usual_limit) : usual_limit;
    return problem->read ? read_path(path, (struct stream){-1, reader, context, problem->raw, limit}, error)
                         : refuse(error, "%s has no text format to read", problem->name);
}
