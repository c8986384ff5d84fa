find_library(JANSSON_LIBRARY jansson REQUIRED)

file(GLOB harness_sources CONFIGURE_DEPENDS results/*.c stats/*.c report/*.c run/*.c)
add_library(cranebench_harness STATIC ${harness_sources})
target_link_libraries(cranebench_harness PUBLIC cranebench_library "${JANSSON_LIBRARY}")
include(report/build.cmake OPTIONAL)
