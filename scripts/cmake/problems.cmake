# impl/ and gen/, found by file name: there is no list to keep in step.
find_package(Threads REQUIRED)
find_path(RANDOM123_INCLUDE Random123/philox.h REQUIRED)

file(GLOB problem_files CONFIGURE_DEPENDS impl/*/problem/problem.c)
list(TRANSFORM problem_files REPLACE "/problem/problem.c$" "" OUTPUT_VARIABLE PROBLEM_FOLDERS)

# What implementations build on. A user's code links it too.
file(GLOB library_sources CONFIGURE_DEPENDS impl/core/*.c impl/*/*/*.c gen/functions*.c gen/random.c
     gen/workload.c)
list(FILTER library_sources EXCLUDE REGEX "/problem/problem\\.c$|/libraries/[^/]*$")
add_library(cranebench_library STATIC ${library_sources})
set_target_properties(cranebench_library PROPERTIES OUTPUT_NAME cranebench)
target_include_directories(cranebench_library PUBLIC "${PROJECT_SOURCE_DIR}" ${PROBLEM_FOLDERS})
target_include_directories(cranebench_library SYSTEM PRIVATE "${RANDOM123_INCLUDE}")
target_link_libraries(cranebench_library PUBLIC Threads::Threads m)

# What registers itself. Nothing refers to these files, so they are linked as objects: an archive would drop them.
file(GLOB built_in_sources CONFIGURE_DEPENDS impl/*/*.c impl/*/*.cpp impl/*/*.cc gen/*.c)
list(REMOVE_ITEM built_in_sources ${library_sources})
add_library(cranebench_built_in_objects OBJECT ${built_in_sources} ${problem_files})
target_link_libraries(cranebench_built_in_objects PUBLIC cranebench_library)
add_library(cranebench_built_ins INTERFACE)
target_sources(cranebench_built_ins INTERFACE $<TARGET_OBJECTS:cranebench_built_in_objects>)
target_link_libraries(cranebench_built_ins INTERFACE cranebench_library)

# A problem that computes tables at build time says how in its own build.cmake.
file(GLOB problem_builds CONFIGURE_DEPENDS impl/*/build.cmake)
foreach(build IN LISTS problem_builds)
    include("${build}")
endforeach()
