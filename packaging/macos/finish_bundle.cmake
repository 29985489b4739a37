# Run by CPack on the staged files. Copies the libraries that the game loads into the bundle, and signs it with
# no name, since Apple silicon runs nothing that is unsigned.

include(BundleUtilities)
set(bundle "${CPACK_TEMPORARY_DIRECTORY}/Pong.app")
list(TRANSFORM CPACK_PONG_PREFIXES APPEND /lib OUTPUT_VARIABLE library_folders)
set(BU_CHMOD_BUNDLE_ITEMS ON)  # Homebrew's are read-only
fixup_bundle("${bundle}" "" "${library_folders}")
execute_process(COMMAND codesign --force --deep --sign - "${bundle}" COMMAND_ERROR_IS_FATAL ANY)
