#include "bench/kinds/placeholders.h"

#include "bench/base/shell.h"

static bool is_placeholder(const char *text, const char *at, const char *name)
{
    const size_t length = strlen(name);
    return *at == '{' && strncmp(at + 1, name, length) == 0 && at[1 + length] == '}' &&
           (at == text || at[-1] != '$');
}

bool has_placeholder(const char *text, const char *name)
{
    for (const char *at = text; (at = strchr(at, '{')); at++)
        if (is_placeholder(text, at, name))
            return true;
    return false;
}

/* The quote that the shell has open at `end`, or NUL. Quoting starts afresh between parentheses, as in
 * "$(cat 'a b')", so the outer quotes are kept on a stack. */
static char open_quote(struct arena *arena, const char *command, const char *end)
{
    char *const outermost = NEW(arena, char, (size_t)(end - command) + 1);
    char *quote = outermost;
    for (const char *at = command; at < end; at++) {
        if (*quote && *at == *quote)
            *quote = '\0';
        else if (*quote == '\'')
            continue;
        else if (*at == '\\')
            at++;
        else if (*at == '(' && (!*quote || at[-1] == '$'))
            *++quote = '\0';
        else if (!*quote && *at == ')' && quote > outermost)
            quote--;
        else if (!*quote && strchr("'\"", *at))
            *quote = *at;
    }
    return *quote;
}

/* A value that needs quotes of its own steps out of the user's. */
static void put_quoted(struct string *command, char quote, const char *value)
{
    const char *const word = *value ? shell_word(command->arena, value) : value;
    put_bytes(command, &quote, quote && word != value);
    /* Empty quotes follow a brace, so that a later filling finds no placeholder in the value. */
    for (const char *at = word; *at; at++)
        put_format(command, *at == '{' ? "%c''" : "%c", *at);
    put_bytes(command, &quote, quote && word != value);
}

static const char *fill(struct arena *arena, const char *text, struct labels labels, bool for_shell)
{
    struct string filled = string_new(arena);
    for (const char *at = text; *at; at++) {
        size_t index = 0;
        while (index < labels.count && !is_placeholder(text, at, labels.items[index].name))
            index++;
        if (index == labels.count) {
            put_bytes(&filled, at, 1);
            continue;
        }
        if (for_shell)
            put_quoted(&filled, open_quote(arena, text, at), labels.items[index].value);
        else
            put(&filled, labels.items[index].value);
        at += strlen(labels.items[index].name) + 1;
    }
    return filled.text;
}

const char *fill_text(struct arena *arena, const char *text, struct labels labels)
{
    return fill(arena, text, labels, false);
}

const char *fill_command(struct arena *arena, const char *command, struct labels labels)
{
    return fill(arena, command, labels, true);
}

const char *fill_placeholder(struct arena *arena, const char *command, const char *name, const char *value)
{
    return fill_command(arena, command, (struct labels){1, &(struct label){name, value}});
}
