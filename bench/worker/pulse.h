/* Tells the harness which of a descriptor's functions is running, so that a crash or a loop can be named. */
#pragma once

#include "bench/process/protocol.h"

/* The mailbox's, once that is attached. */
extern struct pulse *pulse;

/* Maps the mailbox that a keeper handed over, where any crash is then explained. NULL if there is none. */
struct mailbox *attach_mailbox(void);

/* A crash at an address in either of these is explained as a write to the input. */
void pulse_name_writes_to(const struct bundle *inputs, const struct bundle *extra);

/* Names the function that is about to run, and starts the time limit afresh. */
void pulse_enter(const char *hook);

/* The descriptor's function, announced: HOOK(problem, read)(text, instance, error). */
#define HOOK(descriptor, function) (pulse_enter(#function), (descriptor)->function)
