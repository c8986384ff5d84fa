/* Comparing whole outputs, as online judges do. */
#pragma once

#include "bench/race/judge/judge.h"

/* rule_by_comparison, except that programs which have never printed anything do not confirm each other. */
ruling rule_by_outputs;

/* The --checker command, under its --checker-protocol. One that fails is an error. */
ruling rule_by_command;
bool check_protocol(const char *name, struct error *error);
