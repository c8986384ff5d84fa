# Writes TEMPLATE to OUTPUT with the checkout's commit filled in. It runs at every build, so that the commit is
# never stale, and leaves an OUTPUT that is right untouched.
execute_process(COMMAND git --git-dir=.git describe --always --dirty --abbrev=12 --exclude=*
                WORKING_DIRECTORY "${SOURCE}" OUTPUT_VARIABLE commit OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
file(READ "${TEMPLATE}" text)
string(REPLACE "%COMMIT%" "${commit}" text "${text}")
file(WRITE "${OUTPUT}.new" "${text}")
configure_file("${OUTPUT}.new" "${OUTPUT}" COPYONLY)
