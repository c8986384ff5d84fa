#include "bench/kinds/tests/layout.h"

#include "bench/base/paths.h"
#include "bench/base/scan.h"
#include "impl/core/text.h"

#include <ctype.h>
#include <fnmatch.h>
#include <sys/stat.h>

#define INPUT_WORD "@(in|input|inputs)"

/* The most trusted first: beside an .ans, an .out is an example or a program's own. */
static const char *const answer_words[] = {"ans",    "out",     "a",        "output", "outputs",
                                           "answer", "answers", "expected", "sol"};
enum { ANSWER_WORDS = sizeof answer_words / sizeof *answer_words };

/* In any case of letters. */
static bool is_like(const char *pattern, const char *name)
{
    return fnmatch(pattern, name, FNM_EXTMATCH | FNM_CASEFOLD) == 0;
}

static bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

/* The last run of letters in the name that is a word for an input; empty, at the name's end, if none is. */
static struct text input_word(struct arena *arena, const char *name)
{
    struct text found = text_of(strchr(name, '\0'), 0);
    for (const char *at = name; *at;) {
        size_t length = 0;
        while (isalpha((unsigned char)at[length]))
            length++;
        if (is_like(INPUT_WORD, text_between(arena, at, at + length)))
            found = text_of(at, length);
        at += or_else(length, 1);
    }
    return found;
}

/* The word in the capitals of its model's first two letters: "Out" for "In", and "OUT" for "IN". */
static const char *spelt_like(struct arena *arena, const char *word, struct text model)
{
    char *const spelt = (char *)format(arena, "%s", word);
    for (size_t index = 0; !text_ended(&model) && spelt[index]; index++)
        if (isupper((unsigned char)model.at[smaller(index, 1)]))
            spelt[index] = (char)toupper(spelt[index]);
    return spelt;
}

/* The answer's name has another word for the input's, or else another ending. In a folder of its own, it may
 * have the input's very name. */
static const char *answer_in(struct arena *arena, const char *folder, const char *name, bool beside_input)
{
    const struct text word = input_word(arena, name);
    const char *const dot = strrchr(name, '.');
    for (size_t index = 0; index < ANSWER_WORDS; index++) {
        const char *const answer = spelt_like(arena, answer_words[index], word);
        const char *const path =
            text_ended(&word)
                ? format(arena, "%s%.*s.%s", folder, (int)((dot ? dot : word.at) - name), name, answer)
                : format(arena, "%s%.*s%s%s", folder, (int)(word.at - name), name, answer, word.end);
        if (path_exists(path))
            return path;
    }
    const char *const namesake = format(arena, "%s%s", folder, name);
    return !beside_input && path_exists(namesake) ? namesake : NULL;
}

/* The name of the folder that the file is in, however its path was typed. */
static const char *folder_name(struct arena *arena, const char *path)
{
    return basename(folder_of(arena, path));
}

const char *find_answer(struct arena *arena, const char *input)
{
    const char *const name = basename(input);
    const char *const folder = text_between(arena, input, name);
    const char *const own = folder_name(arena, input);
    const char *answer = answer_in(arena, folder, name, true);
    for (size_t index = 0; !answer && is_like(INPUT_WORD, own) && index < ANSWER_WORDS; index++) {
        const char *const word = spelt_like(arena, answer_words[index], input_word(arena, own));
        answer = answer_in(arena, format(arena, "%s../%s/", folder, word), name, false);
    }
    return answer;
}

/* A package keeps its tests in folders of their own, and other files that look like tests elsewhere. */
static struct names worth_searching(struct arena *arena, const char *folder)
{
    const char *const own = path_exists(format(arena, "%sproblem.xml", folder))       ? "tests/"
                            : path_exists(format(arena, "%s../problem.yaml", folder)) ? "{sample,secret}/"
                                                                                      : "{in,data}/";
    const struct names found = paths_matching(arena, folder, own);
    return found.count > 0 ? found : paths_matching(arena, folder, "*");
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the folders
static void find_files(struct arena *arena, const char *path, struct names *files)
{
    if (!is_folder(path)) {
        names_add(arena, files, path);
        return;
    }
    const struct names found =
        worth_searching(arena, format(arena, "%s%s", path, *basename(path) ? "/" : ""));
    for (size_t index = 0; index < found.count; index++)
        if (!is_like("invalid_@(in|out)put?(s)", basename(found.items[index])))
            find_files(arena, found.items[index], files);
}

void find_inputs(struct arena *arena, const char *path, struct names *inputs)
{
    static const char surely[] = "@(*.in|+([0-9]))";
    struct names files = {0};
    bool any_sure = false;
    find_files(arena, path, &files);
    for (size_t index = 0; index < files.count; index++)
        any_sure |= is_like(surely, basename(files.items[index]));
    for (size_t index = 0; index < files.count; index++) {
        const char *const file = files.items[index];
        const char *const name = basename(file);
        const char *const folder = folder_name(arena, file);
        if (is_like("@(out|output|ans|answer|expected|sol)?(s)", folder) && !is_like("*.in", name))
            continue;
        const bool perhaps = (*input_word(arena, name).at || is_like(INPUT_WORD, folder)) &&
                             is_like("@(*.@(txt|dat|input|+([0-9]))|+([!.]))", name);
        /* Among files that are surely tests, an input.txt without an answer is somebody's scratch file. */
        if (is_like(surely, name) || (perhaps && (!any_sure || find_answer(arena, file))))
            names_add(arena, inputs, file);
    }
}
