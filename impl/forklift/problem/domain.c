/* The inputs that the judge really sets. */
#include "impl/forklift/problem/instance.h"

bool forklift_in_judge_domain(const struct instance *instance)
{
    const struct yard yard = forklift_yard(instance);
    return yard.rows >= JUDGE_LEAST_SIDE && yard.rows <= JUDGE_MOST_SIDE &&
           yard.columns >= JUDGE_LEAST_SIDE && yard.columns <= JUDGE_MOST_SIDE && yard.request_count >= 1 &&
           yard.request_count <= JUDGE_MOST_REQUESTS;
}
