/* Lets a C++ implementation include the C headers. */
#pragma once

// clang-format off
#ifdef __cplusplus
#define BEGIN_C_LINKAGE extern "C" {
#define END_C_LINKAGE }
#else
#define BEGIN_C_LINKAGE
#define END_C_LINKAGE
#endif
// clang-format on
