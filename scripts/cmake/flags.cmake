# One set of flags for everything that is raced: the built-ins here, and a user's files under --with.
set(CMAKE_C_STANDARD 17)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Alignment alone can make two copies of a function differ by a tenth, so all code is aligned alike. Calls through
# the PLT cost a shared object more than they cost the program, so neither makes any.
set(RACE_FLAGS -O3 -fPIC -fno-plt -fvisibility=hidden -falign-functions=64 -falign-loops=64 -D_GNU_SOURCE -DNDEBUG)
# Lines and inlined functions, for `why` and `loop`. They change no code. Valgrind cannot read clang's later format.
list(APPEND RACE_FLAGS -gdwarf-4 -g1)
# Without object-size, an overrun is always reported by ASan, which also says where the block came from.
set(SANITIZER_FLAGS -fsanitize=address,undefined -fno-sanitize=object-size -fno-sanitize-recover=all
                    -fno-omit-frame-pointer -O1 -g -UNDEBUG)

if(CRANEBENCH_SANITIZE OR CRANEBENCH_FUZZ)
    list(APPEND RACE_FLAGS ${SANITIZER_FLAGS})
    add_link_options(${SANITIZER_FLAGS})
    add_compile_definitions(CRANEBENCH_SANITIZED)
endif()
if(CRANEBENCH_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
    add_link_options(-fsanitize=fuzzer-no-link)
endif()

# The flags in CFLAGS and CXXFLAGS come last, so that they win.
string(JOIN " " race_flags ${RACE_FLAGS})
string(STRIP "${race_flags} ${CMAKE_C_FLAGS}" CMAKE_C_FLAGS)
string(STRIP "${race_flags} ${CMAKE_CXX_FLAGS}" CMAKE_CXX_FLAGS)

add_compile_options("-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=" -Wall -Wextra -Wshadow -Wconversion -Wformat=2
                    -Wno-format-nonliteral -Wundef -Wvla -Wwrite-strings -Wno-missing-field-initializers
                    "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes>")
# Integer constants are written as enumerators, and these meet doubles as any int may.
add_compile_options("$<$<C_COMPILER_ID:Clang>:-Wno-enum-float-conversion>")
if(CRANEBENCH_STRICT)
    add_compile_options(-Werror)
endif()
