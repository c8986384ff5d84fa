/* Both readers agree on any text; what they accept, all implementations solve alike, and it reads back. */
#include "tests/impl/stacks/support.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    require(readers_agree((const char *)data, size));
    struct buffer instance = {0};
    struct error error;
    if (stacks_read(text_of((const char *)data, size), &instance, &error))
        require(!wrong_implementation(&instance) && round_trips(&instance));
    else
        require(error.line > 0 && !strpbrk(error.message, "\n\r\033"));
    buffer_free(&instance);
    return 0;
}
