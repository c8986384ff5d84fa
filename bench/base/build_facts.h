/* How this program was built. CMake writes the definitions. */
#pragma once

extern const char build_version[];
extern const char build_commit[];
extern const char build_compiler[];      /* its name and version */
extern const char build_compiler_path[]; /* what compiles a user's files unless CC is set */
extern const char build_flags[];
extern const char build_sanitizer_flags[];

#ifdef CRANEBENCH_SANITIZED
enum { BUILD_IS_SANITIZED = 1 };
#else
enum { BUILD_IS_SANITIZED = 0 };
#endif
