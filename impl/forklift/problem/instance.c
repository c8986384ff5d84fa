#include "impl/forklift/problem/instance.h"

struct instance {
    uint32_t rows;
    uint32_t columns;
    uint32_t request_count;
    uint8_t kinds[];
};

bool forklift_lay_out(struct draft *draft, struct buffer *instance)
{
    const size_t cells = (size_t)draft->rows * draft->columns;
    instance->size = 0;
    struct instance *const block =
        buffer_extend(instance, sizeof *block + cells + draft->request_count * sizeof(struct request));
    if (!block)
        return false;
    *block = (struct instance){draft->rows, draft->columns, draft->request_count};
    draft->kinds = block->kinds;
    draft->requests = (struct request *)(block->kinds + cells);
    return true;
}

size_t forklift_size(const struct instance *instance)
{
    return (size_t)instance->rows * instance->columns;
}

struct yard forklift_yard(const struct instance *instance)
{
    return (struct yard){.rows = instance->rows,
                         .columns = instance->columns,
                         .kinds = instance->kinds,
                         .request_count = instance->request_count,
                         .requests = (const struct request *)(instance->kinds + forklift_size(instance))};
}

enum outcome forklift_run(forklift_solver *solve, const struct task *task, struct buffer *answer)
{
    const struct yard yard = forklift_yard(task->instance);
    size_t remaining = 0;
    const enum outcome outcome = solve(&yard, &remaining);
    return outcome == SOLVED ? answer_number(answer, remaining) : outcome;
}
