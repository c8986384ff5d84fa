/* Texts and messages in tests. */
#pragma once

#include "impl/core/text.h"

struct text text_from(const char *string);
void assert_contains(const char *string, const char *part);
