#include "bench/process/command_words.h"

#include "bench/base/paths.h"

#include <stdlib.h>

#define WORD_ENDS " \t\n<>|&;()`"

/* As in --data=PATH and PATH:PATH. */
static const char PATH_ENDS[] = WORD_ENDS "=:,";

/* Takes a character or an escape. Returns what it stands for, or NUL for a quote that opens or closes. */
static char take_character(const char **at, char *quote)
{
    const char character = *(*at)++;
    if (*quote ? character == *quote : character == '"' || character == '\'') {
        *quote = (char)(*quote ? '\0' : character);
        return '\0';
    }
    if (character == '\\' && **at && (!*quote || (*quote == '"' && strchr("\"\\$`", **at))))
        return *(*at)++;
    return character;
}

static const char *with_home(struct arena *arena, const char *path)
{
    static const char *const spellings[] = {"~/", "$HOME/", "${HOME}/"};
    const char *const home = getenv("HOME");
    for (size_t at = 0; home && at < sizeof spellings / sizeof *spellings; at++)
        if (starts_with(path, spellings[at]))
            return format(arena, "%s/%s", home, path + strlen(spellings[at]));
    return path;
}

/* To the end of the shell's word if `whole`, else to the first character that may end a path. */
static const char *read_path(struct arena *arena, const char *at, char quote, bool whole)
{
    struct string path = string_new(arena);
    while (*at && !(whole ? !quote && strchr(WORD_ENDS, *at) : strchr(PATH_ENDS, *at) != NULL)) {
        const char character = take_character(&at, &quote);
        put_bytes(&path, &character, character != '\0');
    }
    return with_home(arena, path.text);
}

/* Only the file system can tell a path with a space in it from a path and an argument. */
static const char *likely_path(struct arena *arena, const char *at, char quote)
{
    const char *const whole = read_path(arena, at, quote, true);
    const char *const part = read_path(arena, at, quote, false);
    const char *const slash = strrchr(whole, '/');
    /* If the space lies in a folder's name, it is enough that the folder exists. */
    const bool in_folder = slash && (size_t)(slash - whole) > strlen(part);
    const char *const tested = in_folder ? format(arena, "%.*s", (int)(slash - whole), whole) : whole;
    return path_exists(tested) ? whole : part;
}

const struct path_word *path_words(struct arena *arena, const char *command, size_t *count)
{
    struct path_word *words = NULL;
    char quote = '\0';
    bool may_start = true;
    *count = 0;
    for (const char *at = command; *at; take_character(&at, &quote)) {
        if (strchr(PATH_ENDS, *at)) {
            may_start = true;
        } else if (may_start && !strchr("\"'", *at)) {
            may_start = false;
            *PUSH(arena, words, *count) =
                (struct path_word){likely_path(arena, at, quote), (size_t)(at - command), quote};
        }
    }
    return words;
}
