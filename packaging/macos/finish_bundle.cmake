# Run by CPack on the staged files. Refuses a program that another Mac could not load, and signs the bundle with
# no name, since Apple silicon runs nothing that is unsigned.

set(bundle "${CPACK_TEMPORARY_DIRECTORY}/Pong.app")
execute_process(COMMAND otool -L "${bundle}/Contents/MacOS/pong" OUTPUT_VARIABLE loaded COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE "\t/(System|usr/lib)/[^\n]*" "" foreign "${loaded}")
if(foreign MATCHES "\t([^ ]+)")
  message(FATAL_ERROR "The game loads ${CMAKE_MATCH_1}, which is not part of macOS. Use scripts/package macos.")
endif()
execute_process(COMMAND codesign --force --deep --sign - "${bundle}" COMMAND_ERROR_IS_FATAL ANY)
