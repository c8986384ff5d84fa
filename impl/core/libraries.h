/* For adapters: the names and versions of the libraries that several of them call, as fields of a `struct
 * library`. Include the library's own headers first. */
#pragma once

#define LIBRARY_TEXT_(number) #number
#define LIBRARY_TEXT(number) LIBRARY_TEXT_(number)
#define LIBRARY_VERSION(major, minor, patch)                                                                 \
    LIBRARY_TEXT(major) "." LIBRARY_TEXT(minor) "." LIBRARY_TEXT(patch)

#ifdef __GLIBC__
#define C_LIBRARY                                                                                            \
    .name = "glibc", .version = LIBRARY_TEXT(__GLIBC__) "." LIBRARY_TEXT(__GLIBC_MINOR__), .standard = true
#else
#define C_LIBRARY .name = "libc", .version = "", .standard = true
#endif

#ifdef _LIBCPP_VERSION
#define CXX_LIBRARY .name = "libc++", .version = LIBRARY_TEXT(_LIBCPP_VERSION), .standard = true
#else
#define CXX_LIBRARY .name = "libstdc++", .version = LIBRARY_TEXT(_GLIBCXX_RELEASE), .standard = true
#endif

#if defined(__cplusplus) && __has_include(<boost/version.hpp>)
#include <boost/version.hpp>
/* Boost writes 1.81 as "1_81". */
static constexpr char boost_version[] = {
    BOOST_LIB_VERSION[0], '.', BOOST_LIB_VERSION[2], BOOST_LIB_VERSION[3], BOOST_LIB_VERSION[4], '\0'};
#define BOOST_LIBRARY .name = "Boost", .version = boost_version
#endif
