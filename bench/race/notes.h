/* What is stored beside the times: cautions for the reader, and hashes of the answers for `compare`. */
#pragma once

#include "bench/race/race.h"

/* After the seat has solved the first inputs. `first` is the first seat that did. */
void note_check(const struct racing *racing, const struct seat *seat, const struct seat *first);

void note_rounds(const struct racing *racing);
