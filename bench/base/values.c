#include "bench/base/values.h"

#include "bench/base/parse_numbers.h"

#include <ctype.h>
#include <math.h>

/* A range's numbers are written with at most this many decimals, which hides the error of adding tenths. */
enum { DECIMALS = 9 };

/* -2, 0.5, 1e6, 4k (4000) or 4Ki (4096), and nothing else. */
static bool read_number(const char *text, long double *number)
{
    const bool is_negative = *text == '-';
    const char *const rest = take_number(text + is_negative, 1000, number);
    *number *= is_negative ? -1 : 1;
    return isdigit((unsigned char)text[is_negative]) && rest && !*rest && fabsl(*number) < 0x1p64L;
}

static const char *number_text(struct arena *arena, long double number)
{
    const char *const text = format(arena, "%.*Lf", DECIMALS, number);
    int length = (int)strlen(text);
    while (text[length - 1] == '0')
        length--;
    const char *const trimmed = format(arena, "%.*s", length - (text[length - 1] == '.'), text);
    return same_text(trimmed, "-0") ? "0" : trimmed;
}

/* `rest` is what follows the two dots. */
static bool add_range(struct arena *arena, long double first, const char *rest, struct names *values,
                      struct error *error)
{
    const int length = (int)strcspn(rest, ":");
    const char *const step_text = rest[length] ? rest + length + 1 : "1";
    const bool multiplies = *step_text == 'x';
    long double last = 0;
    long double step = 0;
    if (!read_number(format(arena, "%.*s", length, rest), &last) ||
        !read_number(step_text + multiplies, &step))
        return refuse(error, "is not a range such as 1..9, 0..100:10 or 1k..1M:x2");
    if (last < first)
        return refuse(error, "runs backwards");
    if (multiplies ? step <= 1 || first <= 0 : step <= 0)
        return refuse(error, "never reaches its end");
    const long double steps = (multiplies ? logl(last / first) / logl(step) : (last - first) / step) + 1e-9L;
    if (steps >= MOST_VALUES)
        return refuse(error, "has more than %d values", MOST_VALUES);
    /* Whole numbers stay whole, whatever they are multiplied by. */
    const bool whole = multiplies && first == floorl(first) && last == floorl(last);
    for (int index = 0; index <= (int)steps; index++) {
        const long double number = multiplies ? first * powl(step, index) : first + step * index;
        names_add_once(arena, values, number_text(arena, whole ? roundl(number) : number));
    }
    return true;
}

/* Leaves `*text` at the comma that ends the item, or at the end. */
static const char *take_item(struct arena *arena, const char **text)
{
    struct string item = string_new(arena);
    for (; **text && **text != ','; ++*text) {
        *text += starts_with(*text, "\\,");
        put_bytes(&item, *text, 1);
    }
    return item.text;
}

bool parse_values(struct arena *arena, const char *option, const char *text, struct names *values,
                  struct error *error)
{
    do {
        /* People put a space after a comma. */
        text += strspn(text, " ");
        const char *const item = take_item(arena, &text);
        const char *const dots = strstr(item, "..");
        long double first = 0;
        if (!dots || !read_number(format(arena, "%.*s", (int)(dots - item), item), &first))
            names_add_once(arena, values, item);
        else if (!add_range(arena, first, dots + 2, values, error))
            return refuse(error, "%s: '%.80s' %s", option, item, error->message);
        if (values->count > MOST_VALUES)
            return refuse(error, "%s: there are more than %d values", option, MOST_VALUES);
    } while (*text++);
    return true;
}
