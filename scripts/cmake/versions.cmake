# The least versions, checked before anything is compiled. docs/install.md lists them.

# Whatever tells no version is given the benefit of the doubt.
function(need name least found)
    if(found VERSION_GREATER 0 AND found VERSION_LESS least)
        message(SEND_ERROR "${name} ${found} is too old: cranebench needs ${least} or newer.${ARGN}")
    endif()
endfunction()

function(need_library name least module)
    string(REGEX REPLACE "[^:]+" "\\0/lib/pkgconfig" prefixes "$ENV{CMAKE_PREFIX_PATH}")
    execute_process(COMMAND "${CMAKE_COMMAND}" -E env "PKG_CONFIG_PATH=$ENV{PKG_CONFIG_PATH}:${prefixes}"
                            pkg-config --modversion ${module}
                    OUTPUT_VARIABLE found OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
    need("${name}" ${least} "${found}")
endfunction()

foreach(language IN ITEMS C CXX)
    set(advice " Name another with CC and CXX, as in: make bench CC=gcc-12 CXX=g++-12")
    if(CMAKE_${language}_COMPILER_ID STREQUAL "GNU")
        need("${CMAKE_${language}_COMPILER}: GCC" 11 "${CMAKE_${language}_COMPILER_VERSION}" "${advice}")
    elseif(CMAKE_${language}_COMPILER_ID STREQUAL "Clang")
        need("${CMAKE_${language}_COMPILER}: clang" 14 "${CMAKE_${language}_COMPILER_VERSION}" "${advice}")
    endif()
endforeach()

if(CRANEBENCH_HARNESS)
    find_package(Gnuplot QUIET)
    need(gnuplot 5.4 "${GNUPLOT_VERSION_STRING}")
    need_library("Google Benchmark" 1.6 benchmark)
    need_library(Jansson 2.13 jansson)
    need_library(popt 1.18 popt)
    need_library(xxHash 0.8 libxxhash)
endif()
if(CRANEBENCH_TESTS OR CRANEBENCH_FUZZ)
    need_library(cmocka 1.1.5 cmocka)
endif()
