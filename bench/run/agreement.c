#include "bench/run/agreement.h"

static bool gives(const struct vote *vote, size_t instance, uint64_t digest)
{
    return vote->findings->solved > instance && vote->findings->digests[instance] == digest;
}

/* The number of designs behind an answer; 0 if none of them is trusted. */
static size_t support(const struct vote *votes, size_t count, size_t instance, uint64_t digest)
{
    size_t designs = 0;
    bool trusted = false;
    for (size_t index = 0; index < count; index++) {
        if (!gives(&votes[index], instance, digest))
            continue;
        trusted |= votes[index].trusted;
        size_t first = 0;
        while (!gives(&votes[first], instance, digest) ||
               !same_text(votes[first].design, votes[index].design))
            first++;
        designs += first == index;
    }
    return trusted ? designs : 0;
}

void truth_extend(struct truth *truth, const struct vote *votes, size_t count)
{
    for (; truth->known < MOST_INSTANCES; truth->known++) {
        const size_t instance = truth->known;
        size_t best = 0;
        bool tied = false;
        for (size_t index = 0; index < count; index++) {
            const uint64_t digest = votes[index].findings->digests[instance];
            const size_t designs = support(votes, count, instance, digest);
            tied |= designs == best && digest != truth->digests[instance];
            if (designs > best) {
                best = designs;
                tied = false;
                truth->digests[instance] = digest;
            }
        }
        if (best < 2 || tied)
            return;
    }
}

size_t truth_first_mismatch(const struct truth *truth, const struct findings *findings)
{
    for (size_t instance = 0; instance < smaller(truth->known, findings->solved); instance++)
        if (findings->digests[instance] != truth->digests[instance])
            return instance;
    return findings->solved;
}
