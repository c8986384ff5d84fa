/* Forking takes a third of the time that starting a program does. So the process that a keeper starts runs no
 * job, and no code of a user's: it forks a worker, and the next when the harness has retired that one.
 */
#pragma once

#include "bench/process/protocol.h"

/* Returns only in a worker, with a number by which to shift its stack. If a worker ends without being
 * retired, the parent ends in the same way, for the keeper to see. */
size_t fork_workers(const struct mailbox *mailbox);
