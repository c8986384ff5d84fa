#include "bench/model/labels.h"

#include "bench/base/text.h"

int labels_order(struct labels first, struct labels second)
{
    int order = (first.count > second.count) - (first.count < second.count);
    for (size_t at = 0; order == 0 && at < first.count; at++) {
        order = strcmp(first.items[at].name, second.items[at].name);
        if (order == 0)
            order = strcmp(first.items[at].value, second.items[at].value);
    }
    return order;
}

const char *label_value(struct labels labels, const char *name)
{
    for (size_t at = 0; at < labels.count; at++)
        if (same_text(labels.items[at].name, name))
            return labels.items[at].value;
    return NULL;
}

struct labels without_machine(struct labels labels)
{
    labels.count -= labels.count > 0 && same_text(labels.items[labels.count - 1].name, MACHINE_LABEL);
    return labels;
}

const struct dimension *find_dimension(struct dimensions dimensions, const char *name)
{
    for (size_t index = 0; index < dimensions.count; index++)
        if (same_text(dimensions.items[index].name, name))
            return &dimensions.items[index];
    return NULL;
}
