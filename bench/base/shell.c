#include "bench/base/shell.h"

#include <ctype.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_plain(char letter)
{
    return isalnum((unsigned char)letter) || (unsigned char)letter >= 0x80 ||
           (letter && strchr("%+,-./:=@_", letter));
}

const char *shell_word(struct arena *arena, const char *word)
{
    const char *end = word;
    while (is_plain(*end))
        end++;
    if (*word && !*end)
        return word;
    struct string quoted = string_new(arena);
    put(&quoted, "'");
    for (const char *at = word; *at; at++)
        put(&quoted, *at == '\'' ? "'\\''" : (const char[]){*at, '\0'});
    put(&quoted, "'");
    return quoted.text;
}

void put_word(struct string *command, const char *word)
{
    put_item(command, " ", shell_word(command->arena, word));
}

const char *const *through_shell(struct arena *arena, const char *command)
{
    return names_list(arena, &(struct names){3, (const char *[]){"/bin/sh", "-c", command}});
}

const char *find_program(struct arena *arena, const char *name)
{
    if (strchr(name, '/'))
        return name;
    for (const char *folders = or_empty(getenv("PATH")); *folders; folders += *folders == ':') {
        const int length = (int)strcspn(folders, ":");
        const char *const path = format(arena, "%.*s%s%s", length, folders, length > 0 ? "/" : "./", name);
        struct stat file;
        if (stat(path, &file) == 0 && S_ISREG(file.st_mode) && access(path, X_OK) == 0)
            return path;
        folders += length;
    }
    return NULL;
}

/* Takes one word from the front. False if it holds something that only a shell understands. */
static bool take_word(const char **command, struct string *word)
{
    for (const char *at = *command;; at++) {
        if (*at == '\'' || *at == '"') {
            const size_t length = strcspn(at + 1, *at == '"' ? "\"$`\\" : "'");
            if (at[1 + length] != *at)
                return false;
            put_bytes(word, at + 1, length);
            at += length + 1;
        } else if (is_plain(*at)) {
            put_bytes(word, at, 1);
        } else {
            *command = at;
            return !*at || *at == ' ';
        }
    }
}

const char *const *command_arguments(struct arena *arena, const char *command)
{
    struct names words = {0};
    for (const char *at = command + strspn(command, " "); *at; at += strspn(at, " ")) {
        struct string word = string_new(arena);
        if (!take_word(&at, &word))
            return through_shell(arena, command);
        names_add(arena, &words, word.text);
    }
    /* An assignment, or a name that is no file, such as `cd`, is the shell's own. */
    if (words.count == 0 || strchr(words.items[0], '=') ||
        !(words.items[0] = find_program(arena, words.items[0])))
        return through_shell(arena, command);
    return names_list(arena, &words);
}
