#pragma once

#include "bench/model/labels.h"
