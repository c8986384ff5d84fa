#include "bench/kinds/tests/package.h"

#include "bench/base/files.h"
#include "bench/base/shell.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <yaml.h>

struct package {
    const char *file;        /* that describes it; NULL if there is no package */
    const char *unsupported; /* why a program cannot be judged by running it on each input; or NULL */
    const char *protocol;    /* of the checker that it needs; or NULL */
    struct names flags;      /* as Kattis's default validator takes them */
};

static void add_words(struct arena *arena, struct names *words, const char *text)
{
    char *rest = (char *)format(arena, "%s", text);
    for (const char *word; (word = strsep(&rest, " \t\n"));)
        if (*word)
            names_add(arena, words, word);
}

static const yaml_node_t *value_at(yaml_document_t *document, const yaml_node_t *map, const char *key)
{
    if (!map || map->type != YAML_MAPPING_NODE)
        return NULL;
    for (const yaml_node_pair_t *pair = map->data.mapping.pairs.start; pair < map->data.mapping.pairs.top;
         pair++) {
        const yaml_node_t *const name = yaml_document_get_node(document, pair->key);
        if (name->type == YAML_SCALAR_NODE && same_text((const char *)name->data.scalar.value, key))
            return yaml_document_get_node(document, pair->value);
    }
    return NULL;
}

/* A key's value, which may be a text, a list, or the `flags` of a map. */
struct yaml_words {
    bool found;
    struct names words;
};

/* Leaves a value that was found in an earlier file. A file that is not there has no keys. */
static bool read_words(struct arena *arena, const char *path, const char *key, struct yaml_words *read,
                       struct error *error)
{
    if (read->found || !path_exists(path))
        return true;
    const struct buffer *const bytes = file_bytes(arena, path, error);
    yaml_parser_t parser;
    yaml_document_t document;
    if (!bytes || !(yaml_parser_initialize(&parser) || refuse_memory(error)))
        return false;
    yaml_parser_set_input_string(&parser, bytes->data, bytes->size);
    const bool loaded =
        yaml_parser_load(&parser, &document) ||
        refuse(error, "%s:%zu: %s", path, parser.problem_mark.line + 1, or_empty(parser.problem));
    yaml_parser_delete(&parser);
    if (!loaded)
        return false;
    const yaml_node_t *value = value_at(&document, yaml_document_get_root_node(&document), key);
    if (value && value->type == YAML_MAPPING_NODE)
        value = value_at(&document, value, "flags");
    if (value && value->type == YAML_SCALAR_NODE)
        add_words(arena, &read->words, (const char *)value->data.scalar.value);
    if (value && value->type == YAML_SEQUENCE_NODE)
        for (const int *item = value->data.sequence.items.start; item < value->data.sequence.items.top;
             item++)
            if (yaml_document_get_node(&document, *item)->type == YAML_SCALAR_NODE)
                names_add(arena, &read->words,
                          format(arena, "%s", yaml_document_get_node(&document, *item)->data.scalar.value));
    read->found = value != NULL;
    yaml_document_delete(&document);
    return true;
}

/* A test's own file comes first, and then that of each folder that it is in. */
static bool read_kattis(struct arena *arena, const char *root, const char *input, struct package *package,
                        struct error *error)
{
    static const char *const unsupported[] = {"interactive", "multi-pass", "submit-answer"};
    const char *const stem = format(arena, "%.*s", (int)(strlen(input) - strlen(".in")), input);
    struct names files = {0};
    struct yaml_words validation = {0};
    struct yaml_words type = {0};
    struct yaml_words flags = {0};
    struct yaml_words own_flags = {0};
    struct yaml_words arguments = {0};
    package->file = format(arena, "%s/problem.yaml", root);
    names_add(arena, &files, format(arena, "%s.yaml", stem));
    for (const char *folder = folder_of(arena, input); !same_text(folder, root);
         folder = folder_of(arena, folder)) {
        names_add(arena, &files, format(arena, "%s/test_group.yaml", folder));
        names_add(arena, &files, format(arena, "%s/testdata.yaml", folder));
    }
    bool done = read_words(arena, package->file, "validation", &validation, error) &&
                read_words(arena, package->file, "type", &type, error) &&
                read_words(arena, package->file, "validator_flags", &flags, error);
    for (size_t index = 0; done && index < files.count; index++)
        done = read_words(arena, files.items[index], "output_validator_args", &own_flags, error) &&
               read_words(arena, files.items[index], "output_validator_flags", &own_flags, error) &&
               read_words(arena, files.items[index], "args", &arguments, error);
    package->flags = flags.words;
    for (size_t index = 0; index < own_flags.words.count; index++)
        names_add(arena, &package->flags, own_flags.words.items[index]);
    for (size_t index = 0; index < sizeof unsupported / sizeof *unsupported; index++)
        if (names_hold(&validation.words, unsupported[index]) || names_hold(&type.words, unsupported[index]))
            package->unsupported = format(arena, "the problem is %s", unsupported[index]);
    if (arguments.words.count > 0 || path_exists(format(arena, "%s.files", stem)))
        package->unsupported = "its tests give a program arguments or files";
    if (names_hold(&validation.words, "custom") || path_exists(format(arena, "%s/output_validator", root)))
        package->protocol = "kattis";
    return done;
}

/* Polygon writes this file itself, always in one form. */
static bool read_polygon(struct arena *arena, const char *root, struct package *package, struct error *error)
{
    static const struct {
        const char *pattern;
        const char *flags;
    } checkers[] = {
        {"*yesno.cpp", ""},
        {"rcmp4.cpp", "float_tolerance 1e-4"},
        {"@(rcmp6|dcmp).cpp", "float_tolerance 1e-6"},
        {"rcmp9.cpp", "float_tolerance 1e-9"},
        {"@(rcmp|acmp).cpp", "float_absolute_tolerance 1.5e-6"},
        {"rncmp.cpp", "float_absolute_tolerance 1.5e-5"},
        {"*", "case_sensitive"},
    };
    package->file = format(arena, "%s/problem.xml", root);
    const struct buffer *const bytes = file_bytes(arena, package->file, error);
    if (!bytes)
        return false;
    const char *const standard = strstr(bytes->data, "<checker name=\"std::");
    const char *const name = standard ? strchr(standard, ':') + strlen("::") : "";
    size_t row = 0;
    while (fnmatch(checkers[row].pattern, format(arena, "%.*s", (int)strcspn(name, "\""), name),
                   FNM_EXTMATCH) != 0)
        row++;
    add_words(arena, &package->flags, checkers[row].flags);
    package->protocol = !standard && strstr(bytes->data, "<checker") ? "testlib" : NULL;
    package->unsupported = strstr(bytes->data, "<interactor") ? "the problem is interactive" : NULL;

    const char *const count =
        strstr(or_empty(strstr(bytes->data, "<testset name=\"tests\"")), "<test-count>");
    const size_t wanted = count ? strtoul(count + strlen("<test-count>"), NULL, 10) : 0;
    const size_t present = paths_matching(arena, root, "/tests/*[0-9]").count;
    return present >= wanted ||
           refuse(error, "%s: it has %zu of its %zu tests; make the rest with its doall.sh", package->file,
                  present, wanted);
}

static bool follow_flags(struct arena *arena, const struct package *package, struct word_rules *rules,
                         struct error *error)
{
    const struct names *const flags = &package->flags;
    struct string all = string_new(arena);
    for (size_t index = 0; index < flags->count; index++)
        put_word(&all, flags->items[index]);
    *rules = (struct word_rules){!names_hold(flags, "case_sensitive"),
                                 names_hold(flags, "space_change_sensitive"), .flags = all.text};
    for (size_t index = 0; !package->protocol && index < flags->count; index++) {
        const char *const flag = flags->items[index];
        if (fnmatch("@(case|space_change)_sensitive", flag, FNM_EXTMATCH) == 0)
            continue;
        char *end = NULL;
        const double tolerance = strtod(++index < flags->count ? flags->items[index] : "none", &end);
        if (fnmatch("float_?(relative_|absolute_)tolerance", flag, FNM_EXTMATCH) != 0 || *end ||
            !(tolerance >= 0))
            return refuse(error, "%s: the default validator cannot follow its flags, %.200s", package->file,
                          all.text);
        rules->has_tolerance = rules->covers_integers = true;
        rules->absolute = strstr(flag, "relative") ? rules->absolute : tolerance;
        rules->relative = strstr(flag, "absolute") ? rules->relative : tolerance;
    }
    return true;
}

bool read_package(struct arena *arena, const struct choices *choices, const char *input,
                  struct word_rules *rules, struct error *error)
{
    struct package package = {0};
    bool done = true;
    for (const char *folder = folder_of(arena, input); !package.file && *basename(folder);) {
        const char *const root = folder_of(arena, folder);
        if (same_text(basename(folder), "data") && path_exists(format(arena, "%s/problem.yaml", root)))
            done = read_kattis(arena, root, input, &package, error);
        else if (same_text(basename(folder), "tests") && path_exists(format(arena, "%s/problem.xml", root)))
            done = read_polygon(arena, root, &package, error);
        folder = root;
    }
    if (!done || !package.file)
        return done;
    if (package.unsupported)
        return refuse(error, "%s: %s, which cranebench cannot judge", package.file, package.unsupported);
    if (package.protocol && !choices->checker && !choices->unchecked)
        return refuse(error,
                      "%s: the problem has a checker of its own; build it, and add --checker PATH "
                      "--checker-protocol %s",
                      package.file, package.protocol);
    return follow_flags(arena, &package, rules, error);
}
