# The game as a web page. scripts/package web sets up Emscripten and the libraries for this.

# The page is the window, and keeps the player's files.
set_source_files_properties(src/sdl/window.cpp src/sdl/x11.cpp src/sdl/user_folder.cpp PROPERTIES HEADER_FILE_ONLY ON)
add_executable(pong src/web/main.cpp src/web/window.cpp src/web/server_link.cpp src/app/game_loop.cpp)
target_link_libraries(pong PRIVATE pong::sdl)
target_compile_definitions(pong PRIVATE PONG_VERSION="${PROJECT_VERSION}")
pong_optimise(-O2 pong)
# Being ready to catch sends calls through JavaScript. These layers catch nothing, and have the busiest loops.
foreach(layer physics game paint)
  target_compile_options(pong_${layer} PRIVATE -fignore-exceptions)
endforeach()

set(exports start frame open_link open_file merge_records tell redraw type paste enter expect_fingers name_key
  wants_tab interrupt cancel_touch set_visible should_ask_before_leaving leave
  list_screen set_server join copy wish_for_language tr)
list(TRANSFORM exports PREPEND _pong_)
list(JOIN exports "," exports)

set(page_library "${PROJECT_SOURCE_DIR}/src/web/page_library.js")
set_target_properties(pong PROPERTIES LINK_DEPENDS "${page_library}")
target_link_options(pong PRIVATE -O2 --no-entry "--js-library=${page_library}"
  -sMODULARIZE -sEXPORT_NAME=loadPong -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB
  "-sEXPORTED_FUNCTIONS=${exports},_malloc,_free"
  # SDL's own scripts use the last two.
  -sEXPORTED_RUNTIME_METHODS=FS,ccall,dynCall,autoResumeAudioContext)
