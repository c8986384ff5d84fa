# The report's sources, and the style files that the program carries inside itself.
file(GLOB report_sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/*/*.c")
target_sources(cranebench_harness PRIVATE ${report_sources})
