# The style files that the program carries inside itself (see base/embedded.h).
file(GLOB report_styles CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/style/*")
list(APPEND report_styles "${PROJECT_SOURCE_DIR}/scripts/charts.gnuplot")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${report_styles})

set(embedded "#include \"bench/report/base/embedded.h\"\n")
foreach(style IN LISTS report_styles)
    get_filename_component(name "${style}" NAME)
    string(MAKE_C_IDENTIFIER "embedded_${name}" name)
    file(READ "${style}" bytes HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
    string(APPEND embedded "const char ${name}[] = {${bytes}0};\n")
endforeach()
file(GENERATE OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/embedded.c" CONTENT "${embedded}")

target_sources(cranebench_harness PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/embedded.c")
