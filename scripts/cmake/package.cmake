# What is installed beside the program, and the .deb. The program finds it all relative to itself.
install(DIRECTORY impl gen DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/cranebench" FILES_MATCHING PATTERN "*.h"
        PATTERN tools EXCLUDE)
install(DIRECTORY examples DESTINATION "${CMAKE_INSTALL_DATADIR}/cranebench" USE_SOURCE_PERMISSIONS
        PATTERN __pycache__ EXCLUDE)
file(GLOB manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/*.md" "${PROJECT_SOURCE_DIR}/docs")
foreach(part IN LISTS manual)
    if(IS_DIRECTORY "${part}")
        install(DIRECTORY "${part}" DESTINATION "${CMAKE_INSTALL_DOCDIR}")
    else()
        install(FILES "${part}" DESTINATION "${CMAKE_INSTALL_DOCDIR}")
    endif()
endforeach()
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}" RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The cranebench authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Checks, times and charts implementations of a problem: its own, or yours in any language.")
# The linked libraries are found from the binaries. These are preloaded or run, which no binary shows.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libjemalloc2, gnuplot-nox | gnuplot, g++ | clang")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libmimalloc3 | libmimalloc2.0")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "python3, default-jdk-headless")
include(CPack)
