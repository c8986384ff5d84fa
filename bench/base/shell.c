#include "bench/base/shell.h"

#include "bench/base/scan.h"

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

/* The shell finds the program by a new PATH, and a keeper sets TMPDIR and PWD, so those need the shell. */
static bool is_simple_assignment(const char *command)
{
    return matches("[A-Za-z_]*([A-Za-z0-9_])=*", command) && !matches("@(PATH|TMPDIR|PWD)=*", command);
}

/* This process's variables, with those of the assignments added or replaced. */
static const char *const *variables_with(struct arena *arena, const struct names *assignments)
{
    struct names variables = {0};
    for (char *const *each = environ; *each; each++)
        names_add(arena, &variables, *each);
    for (size_t index = 0; index < assignments->count; index++) {
        const char *const assignment = assignments->items[index];
        size_t place = 0;
        while (place < variables.count &&
               strncmp(variables.items[place], assignment, strcspn(assignment, "=") + 1) != 0)
            place++;
        if (place == variables.count)
            names_add(arena, &variables, assignment);
        variables.items[place] = assignment;
    }
    return names_list(arena, &variables);
}

struct command_parts split_command(struct arena *arena, const char *command)
{
    const struct command_parts by_shell = {through_shell(arena, command)};
    struct names assignments = {0};
    struct names words = {0};
    for (const char *at = command + strspn(command, " "); *at; at += strspn(at, " ")) {
        const bool assigns = words.count == 0 && is_simple_assignment(at);
        struct string word = string_new(arena);
        if (!take_word(&at, &word))
            return by_shell;
        names_add(arena, assigns ? &assignments : &words, word.text);
    }
    /* Any other assignment, or a name that is no file, such as `cd`, is the shell's own. */
    if (words.count == 0 || strchr(words.items[0], '=') ||
        !(words.items[0] = find_program(arena, words.items[0])))
        return by_shell;
    return (struct command_parts){names_list(arena, &words),
                                  assignments.count > 0 ? variables_with(arena, &assignments) : NULL};
}
