#include "bench/run/pool.h"

#include "bench/run/quantity.h"
#include "bench/system/linux.h"

#include <inttypes.h>

size_t pool_size_for(size_t size)
{
    enum { POOL_ITEMS = 1 << 17 };
    const size_t count = POOL_ITEMS / (size > 0 ? size : 1);
    if (count == 0)
        return 1;
    return count < MOST_INSTANCES ? count : MOST_INSTANCES;
}

/* MOST_SETTINGS if the workload has no such key. */
static size_t setting_index(const struct workload *workload, const char *key_and_value)
{
    const size_t length = strcspn(key_and_value, "=");
    for (size_t index = 0; index < MOST_SETTINGS && key_and_value[length]; index++) {
        const char *const key = workload->settings[index].key;
        if (key && strlen(key) == length && memcmp(key, key_and_value, length) == 0)
            return index;
    }
    return MOST_SETTINGS;
}

bool workload_has_setting(const struct workload *workload, const char *key_and_value)
{
    return setting_index(workload, key_and_value) < MOST_SETTINGS;
}

bool make_recipe(const struct workload *workload, size_t size, const struct names *settings,
                 struct recipe *recipe, struct error *error)
{
    *recipe = workload_recipe(workload, size);
    for (size_t each = 0; each < settings->count; each++) {
        const char *const typed = settings->items[each];
        const size_t index = setting_index(workload, typed);
        if (index == MOST_SETTINGS)
            continue;
        const struct setting *const setting = &workload->settings[index];
        uint64_t *const value = &recipe->settings[index];
        if (!parse_count("--set", strchr(typed, '=') + 1, 0, value, error))
            return false;
        if (*value < setting->least || *value > setting->most)
            return refuse(error, "--set %.80s: the limits for %s on %s are %" PRIu64 " and %" PRIu64, typed,
                          setting->key, workload->name, setting->least, setting->most);
    }
    return true;
}

static bool empty_pool(struct session *session, struct error *error)
{
    bundle_unmap(&session->pool);
    return bundle_clear(session->keeper.files[FILE_POOL], error);
}

bool pool_generate(struct session *session, const struct listed_problem *problem,
                   const struct pool_order *order, struct error *error)
{
    /* --timeout is for solves. This only ends a generator that would never return. */
    enum { GENERATOR_SECONDS = 300 };
    const struct workload *const workload = order->workload->workload;
    struct job *const job = session_prepare(session, JOB_GENERATE, problem, session->allocator);
    session_set_subject(session, workload->name, order->workload->origin);
    session->keeper.desk->launch.seconds = GENERATOR_SECONDS;
    session->keeper.desk->launch.resident_bytes = linux_memory_bytes() / 4 * 3;
    job->count = order->count;
    job->generate.seed = session->choices->seed;
    job->generate.first_index = order->first_index;
    job->generate.only_judge_domain = order->only_judge_domain && problem->problem->in_judge_domain;
    memcpy(job->generate.sizes, order->sizes, sizeof order->sizes);
    struct ending ending;
    if (!make_recipe(workload, 0, &session->choices->settings, &job->generate.recipe, error) ||
        !empty_pool(session, error) || !keeper_run(&session->keeper, &ending, error))
        return false;

    const struct mailbox *const mailbox = session->keeper.mailbox;
    if (mailbox->result == JOB_DONE)
        return bundle_map(&session->pool, session->keeper.files[FILE_POOL], error);
    char how[sizeof error->message / 2] = "out of memory";
    if (mailbox->result == JOB_UNFINISHED)
        session_describe_ending(session, &ending, how, sizeof how);
    return refuse(error, "cannot generate %s of size %zu: %s", workload->name, order->sizes[order->count - 1],
                  mailbox->result == JOB_IMPOSSIBLE ? mailbox->error.message : how);
}

bool pool_fill(struct session *session, const struct buffer *instances, size_t count, struct error *error)
{
    const int file = session->keeper.files[FILE_POOL];
    bool done = empty_pool(session, error);
    for (size_t index = 0; done && index < count; index++)
        done = bundle_add(file, &instances[index], error);
    return done && bundle_map(&session->pool, file, error);
}

uint64_t pool_digest(const struct session *session)
{
    uint64_t digest = 0;
    for (size_t index = 0; index < session->pool.count; index++)
        digest = block_digest(&session->pool.blocks[index], digest);
    return digest;
}
