# What is installed beside the program, and the .deb. The program finds it all relative to itself.
# The adapters in libraries/ are compiled when the program runs, so they go with the headers.
install(DIRECTORY impl gen DESTINATION include/cranebench FILES_MATCHING PATTERN "*.h" PATTERN "*.hpp"
        REGEX "/libraries/[^/]+$")
install(DIRECTORY examples DESTINATION share/cranebench USE_SOURCE_PERMISSIONS
        PATTERN __pycache__ EXCLUDE)
install(DIRECTORY docs DESTINATION share/doc/cranebench)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/cranebench OPTIONAL)
install(FILES LICENSE DESTINATION share/doc/cranebench RENAME copyright)
# These are compiled into the programs, so their notices go along.
foreach(library jansson popt random123 xxhash yaml)
    install(FILES "/usr/share/doc/lib${library}-dev/copyright" DESTINATION "${CMAKE_INSTALL_DOCDIR}"
            RENAME "copyright.${library}" OPTIONAL)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The cranebench authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Checks, times and charts implementations of a problem: its own, or yours in any language.")
# The linked libraries are found from the binaries. These are preloaded or run, which no binary shows.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libjemalloc2, gnuplot-nox | gnuplot, g++, pkg-config")
# --with calls the compiler that built the built-ins.
if(CMAKE_C_COMPILER_ID STREQUAL Clang)
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", clang, libclang-rt-dev")
endif()
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libmimalloc3 | libmimalloc2.0, git")
set(suggested python3 default-jdk-headless)
file(GLOB adapters CONFIGURE_DEPENDS impl/*/libraries/*.c impl/*/libraries/*.cc impl/*/libraries/*.cpp)
foreach(adapter IN LISTS adapters)
    file(STRINGS "${adapter}" packages REGEX "^ \\* package:")
    list(TRANSFORM packages REPLACE "^ \\* package: *" "")
    list(APPEND suggested ${packages})
endforeach()
# A package from elsewhere, such as conda-forge::NAME, is no Debian name, and would make the .deb unreadable.
list(FILTER suggested EXCLUDE REGEX "::")
list(REMOVE_DUPLICATES suggested)
list(JOIN suggested ", " CPACK_DEBIAN_PACKAGE_SUGGESTS)
include(CPack)
