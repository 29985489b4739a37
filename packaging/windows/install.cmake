# The game as one folder, in a zip. scripts/package makes the installer from the same files.

set(system_name windows-x64)
set(doc_dir docs)
set(page_dir web)
install(TARGETS pong pong_windowed DESTINATION . COMPONENT game)
set(CPACK_GENERATOR ZIP)
