/* Tells the harness which of a descriptor's functions is running, so that a crash or a loop there is named.
 */
#pragma once

#include "bench/process/protocol.h"

/* The mailbox's, once that is attached. */
extern struct pulse *pulse;

/* Maps the mailbox that a keeper handed to this process, and explains crashes there. NULL if there is none.
 */
struct mailbox *attach_mailbox(void);

/* A write to this bundle is named as the cause of a crash. */
void pulse_guard(const struct bundle *inputs);

/* Starts the time limit afresh. */
void pulse_enter(const char *hook);

/* The descriptor's function, announced: HOOK(problem, read)(text, instance, error). */
#define HOOK(descriptor, function) (pulse_enter(#function), (descriptor)->function)
