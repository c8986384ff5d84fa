# The build folder has the layout of an installation, because the program finds its parts relative to itself.
set(parts "${PROJECT_BINARY_DIR}/lib/cranebench")
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/include/cranebench")
foreach(folder impl gen)
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${PROJECT_BINARY_DIR}/include/cranebench/${folder}" SYMBOLIC)
endforeach()
file(CREATE_LINK bin/cranebench "${PROJECT_BINARY_DIR}/cranebench" SYMBOLIC)
configure_file(kinds/code/exports.map "${parts}/exports.map" COPYONLY)

find_package(benchmark REQUIRED)
find_path(XXHASH_INCLUDE xxhash.h REQUIRED)
# Static, because loading a shared library takes longer than solving a puzzle's input.
find_library(JANSSON_LIBRARY NAMES libjansson.a jansson REQUIRED)
find_library(POPT_LIBRARY NAMES libpopt.a popt REQUIRED)
find_library(YAML_LIBRARY NAMES libyaml.a yaml REQUIRED)

string(REPLACE GNU GCC compiler_name "${CMAKE_C_COMPILER_ID}")
string(REGEX REPLACE "([\\\"])" "\\\\\\1" all_flags "${CMAKE_C_FLAGS}")
string(JOIN " " sanitizer_flags ${SANITIZER_FLAGS})
configure_file(base/build_facts.c.in build_facts.c.in @ONLY)
add_custom_target(cranebench_commit BYPRODUCTS build_facts.c VERBATIM
                  COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${PROJECT_SOURCE_DIR}" -DTEMPLATE=build_facts.c.in
                          -DOUTPUT=build_facts.c -P "${PROJECT_SOURCE_DIR}/scripts/cmake/commit.cmake")

# What the harness and the workers both use.
set(shared_sources base/arena.c base/bundle.c base/clock.c worker/descriptors.c worker/pulse.c)
add_library(cranebench_shared_objects OBJECT ${shared_sources})
target_link_libraries(cranebench_shared_objects PUBLIC cranebench_library ${CMAKE_DL_LIBS})

file(GLOB_RECURSE harness_sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.c)
list(FILTER harness_sources EXCLUDE REGEX "^(cli|worker)/")
list(REMOVE_ITEM harness_sources ${shared_sources})
add_library(cranebench_harness STATIC ${harness_sources} "${CMAKE_CURRENT_BINARY_DIR}/build_facts.c")
target_include_directories(cranebench_harness SYSTEM PRIVATE "${XXHASH_INCLUDE}")
add_dependencies(cranebench_harness cranebench_commit)
target_link_libraries(cranebench_harness PUBLIC cranebench_shared_objects "${JANSSON_LIBRARY}" "${POPT_LIBRARY}"
                      "${YAML_LIBRARY}")
include(report/build.cmake)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.c)
add_executable(cranebench ${cli_sources})
target_link_libraries(cranebench PRIVATE cranebench_built_ins cranebench_harness)
set_target_properties(cranebench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

add_library(cranebench_job_objects OBJECT worker/worker.c worker/parent.c worker/rules_jobs.c worker/solve_job.c
                                         worker/footprint.c worker/scrutiny.c)
target_link_libraries(cranebench_job_objects PUBLIC cranebench_library)
set(worker_parts cranebench_job_objects cranebench_shared_objects cranebench_built_ins)

add_executable(cranebench-worker worker/main.c worker/own_memory.c worker/sampler.c worker/time_job.c worker/shim.cpp)
target_link_libraries(cranebench-worker PRIVATE ${worker_parts} benchmark::benchmark)

add_library(cranebench-verifier STATIC worker/verifier.c $<TARGET_OBJECTS:cranebench_built_in_objects>)
target_link_libraries(cranebench-verifier PRIVATE cranebench_job_objects cranebench_shared_objects)

# Without built-in functions, so that the compiler cannot turn one of its allocation calls into another.
add_library(cranebench-meter MODULE worker/heap_meter.c worker/mapping_meter.c)
target_include_directories(cranebench-meter PRIVATE "${PROJECT_SOURCE_DIR}")
target_compile_options(cranebench-meter PRIVATE -fno-builtin)
target_link_libraries(cranebench-meter PRIVATE ${CMAKE_DL_LIBS})

set(part_targets cranebench-worker cranebench-verifier cranebench-meter cranebench_library)
set_target_properties(${part_targets} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${parts}"
                      ARCHIVE_OUTPUT_DIRECTORY "${parts}" LIBRARY_OUTPUT_DIRECTORY "${parts}")
add_dependencies(cranebench ${part_targets})

add_custom_command(TARGET cranebench POST_BUILD COMMAND cranebench --manual >"${PROJECT_BINARY_DIR}/cranebench.1")

install(TARGETS cranebench DESTINATION bin)
install(FILES "${PROJECT_BINARY_DIR}/cranebench.1" DESTINATION share/man/man1)
install(FILES cli/completion.bash DESTINATION share/bash-completion/completions RENAME cranebench)
install(TARGETS ${part_targets} DESTINATION lib/cranebench)
install(FILES kinds/code/exports.map DESTINATION lib/cranebench)
install(DIRECTORY ../impl ../gen DESTINATION include/cranebench FILES_MATCHING PATTERN *.c.in)
