#include "bench/plan/sides.h"

static struct labels labels_of(const struct code *code)
{
    return code->candidate ? code->candidate->labels : (struct labels){0};
}

/* The code's label whose name is what comes before the side's equals sign, or NULL. */
static const struct label *side_label(const struct code *code, const char *side)
{
    const struct labels labels = labels_of(code);
    for (size_t index = 0; index < labels.count; index++) {
        const size_t length = strlen(labels.items[index].name);
        if (strncmp(side, labels.items[index].name, length) == 0 && side[length] == '=')
            return &labels.items[index];
    }
    return NULL;
}

static const char *with_of(const struct code *code)
{
    return code->origin && !code->origin->shipped ? code->origin->label : "";
}

bool is_on_side(const struct code *code, const char *side)
{
    const struct label *const label = side_label(code, side);
    return label ? same_text(label->value, side + strlen(label->name) + 1)
                 : *side && same_text(with_of(code), side);
}

const char *side_of(struct arena *arena, const struct code *code, const char *like)
{
    const struct label *const label = side_label(code, like);
    return label ? format(arena, "%s=%s", label->name, label->value) : with_of(code);
}

bool are_namesakes(const struct code *first, const struct code *second, const char *side)
{
    const struct label *const differing = side_label(first, side);
    bool alike = differing ? same_text(first->family, or_empty(second->family))
                           : *with_of(first) && *with_of(second) &&
                                 same_text(first->implementation->name, second->implementation->name);
    const struct labels labels = labels_of(first);
    for (size_t index = 0; alike && index < labels.count; index++) {
        const struct label *const label = &labels.items[index];
        const char *const other = label_value(labels_of(second), label->name);
        alike = label == differing || !other || same_text(label->value, other);
    }
    return alike;
}
