# A Windows program either always has a console or never has one, so the game is linked twice: pong.exe for a
# double click, and pong.com, which a terminal prefers when you type `pong`.

enable_language(RC)
configure_file(packaging/windows/pong.rc.in pong.rc @ONLY)
set(resources "${PROJECT_BINARY_DIR}/pong.rc")
set_source_files_properties("${resources}" PROPERTIES OBJECT_DEPENDS
  "${PROJECT_SOURCE_DIR}/packaging/windows/pong.manifest;${PROJECT_SOURCE_DIR}/assets/icons/pong.ico")

target_sources(pong PRIVATE "${resources}")
set_target_properties(pong PROPERTIES SUFFIX .com)
add_executable(pong_windowed WIN32 "${resources}")
target_link_libraries(pong_windowed PRIVATE pong_cli)
set_target_properties(pong_windowed PROPERTIES OUTPUT_NAME pong)

# These include <windows.h>, whose macros take names that the rest of their layers use.
set_source_files_properties(src/storage/file_system.cpp src/sdl/ms_windows.cpp src/app/standard_streams.cpp
  src/app/online/socket/interfaces.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_property(TARGET pong_sdl pong_app APPEND PROPERTY COMPILE_DEFINITIONS _WIN32_WINNT=0x0A00)  # Windows 10

# This reaches only the tests. Unoptimised, they have more sections than a plain object file holds.
add_compile_options(-Wa,-mbig-obj)
