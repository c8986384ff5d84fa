#include "tests/support/texts.h"

#include "tests/support/test.h"

#include <string.h>

struct text text_from(const char *string)
{
    return text_of(string, strlen(string));
}

void assert_contains(const char *string, const char *part)
{
    if (!strstr(string, part))
        fail_msg("'%s' is not in: %s", part, string);
}
