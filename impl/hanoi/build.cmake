# The tables of parts/optimal.h. Their generator cannot link the library that they go into.
add_executable(hanoi_tabulate "${CMAKE_CURRENT_LIST_DIR}/parts/tools/tabulate.c"
               "${CMAKE_CURRENT_LIST_DIR}/parts/search.c" "${PROJECT_SOURCE_DIR}/impl/core/buffer.c")
target_include_directories(hanoi_tabulate PRIVATE "${PROJECT_SOURCE_DIR}")
if(CRANEBENCH_FUZZ)
    target_compile_options(hanoi_tabulate PRIVATE -fno-sanitize=fuzzer-no-link)
endif()

set(hanoi_tables "${PROJECT_BINARY_DIR}/hanoi_tables.c")
add_custom_command(OUTPUT "${hanoi_tables}" COMMAND hanoi_tabulate "${hanoi_tables}" DEPENDS hanoi_tabulate
                   COMMENT "Computing the shortest Hanoi plans" VERBATIM)
target_sources(cranebench_library PRIVATE "${hanoi_tables}")
