/* Reads the YAML files of a Kattis package. */
#include "bench/base/files.h"
#include "bench/base/scan.h"
#include "bench/kinds/tests/package.h"

#include <yaml.h>

static bool load_yaml(struct arena *arena, const char *path, yaml_document_t *document, struct error *error)
{
    const struct buffer *const bytes = file_bytes(arena, path, error);
    yaml_parser_t parser;
    if (!bytes || !(yaml_parser_initialize(&parser) || refuse_memory(error)))
        return false;
    yaml_parser_set_input_string(&parser, bytes->data, bytes->size);
    const bool loaded =
        yaml_parser_load(&parser, document) ||
        refuse(error, "%s:%zu: %s", path, parser.problem_mark.line + 1, or_empty(parser.problem));
    yaml_parser_delete(&parser);
    return loaded;
}

/* Empty for a list or a map. */
static const char *text_at(const yaml_node_t *node)
{
    return node->type == YAML_SCALAR_NODE ? (const char *)node->data.scalar.value : "";
}

/* NULL unless it is a map, and has a key that matches the pattern. */
static const yaml_node_t *value_at(yaml_document_t *document, const yaml_node_t *map, const char *key)
{
    if (!map || map->type != YAML_MAPPING_NODE)
        return NULL;
    for (const yaml_node_pair_t *pair = map->data.mapping.pairs.start; pair < map->data.mapping.pairs.top;
         pair++)
        if (matches(key, text_at(yaml_document_get_node(document, pair->key))))
            return yaml_document_get_node(document, pair->value);
    return NULL;
}

/* The value may be a text, a list, or a map with one of those as its `flags`. */
static void add_words(struct arena *arena, yaml_document_t *document, const yaml_node_t *value,
                      struct names *words)
{
    if (value && value->type == YAML_MAPPING_NODE)
        value = value_at(document, value, "flags");
    const struct names split = split_text(arena, value ? text_at(value) : "", " \t\n");
    for (size_t index = 0; index < split.count; index++)
        names_add(arena, words, split.items[index]);
    if (value && value->type == YAML_SEQUENCE_NODE)
        for (const int *item = value->data.sequence.items.start; item < value->data.sequence.items.top;
             item++)
            names_add(arena, words, format(arena, "%s", text_at(yaml_document_get_node(document, *item))));
}

/* Adds the words of a key's value, from the first of the files that exists and has the key. */
static bool read_words(struct arena *arena, const struct names *files, const char *key, struct names *words,
                       struct error *error)
{
    bool found = false;
    for (size_t index = 0; !found && index < files->count; index++) {
        yaml_document_t document;
        if (!path_exists(files->items[index]))
            continue;
        if (!load_yaml(arena, files->items[index], &document, error))
            return false;
        const yaml_node_t *const value = value_at(&document, yaml_document_get_root_node(&document), key);
        add_words(arena, &document, value, words);
        found = value != NULL;
        yaml_document_delete(&document);
    }
    return true;
}

bool read_kattis(struct arena *arena, const char *root, const char *input, struct package *package,
                 struct error *error)
{
    const char *const stem = format(arena, "%.*s", (int)(strlen(input) - strlen(".in")), input);
    const struct names problem_file = {1, &package->file};
    struct names test_files = {0};
    struct names kind = {0};
    struct names arguments = {0};
    package->file = format(arena, "%s/problem.yaml", root);
    /* A test's own file comes first, and then that of each folder that it is in. */
    names_add(arena, &test_files, format(arena, "%s.yaml", stem));
    for (const char *folder = folder_of(arena, input); !same_text(folder, root);
         folder = folder_of(arena, folder)) {
        names_add(arena, &test_files, format(arena, "%s/test_group.yaml", folder));
        names_add(arena, &test_files, format(arena, "%s/testdata.yaml", folder));
    }
    if (!read_words(arena, &problem_file, "validation", &kind, error) ||
        !read_words(arena, &problem_file, "type", &kind, error) ||
        !read_words(arena, &problem_file, "validator_flags", &package->flags, error) ||
        !read_words(arena, &test_files, "output_validator_@(args|flags)", &package->flags, error) ||
        !read_words(arena, &test_files, "args", &arguments, error))
        return false;
    for (size_t index = 0; index < kind.count; index++)
        if (matches("@(interactive|multi-pass|submit-answer)", kind.items[index]))
            package->unsupported = format(arena, "the problem is %s", kind.items[index]);
    if (arguments.count > 0 || path_exists(format(arena, "%s.files", stem)))
        package->unsupported = "its tests give a program arguments or files";
    if (names_hold(&kind, "custom") || path_exists(format(arena, "%s/output_validator", root)))
        package->protocol = "kattis";
    return true;
}
