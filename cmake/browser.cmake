# The game as a web page. scripts/package web sets up Emscripten and the libraries for this.

# The page is the window, and keeps the player's files.
set_source_files_properties(src/sdl/window.cpp src/sdl/x11.cpp src/sdl/user_folder.cpp PROPERTIES HEADER_FILE_ONLY ON)
add_executable(pong src/web/main.cpp src/web/window.cpp src/app/game_loop.cpp)
target_link_libraries(pong PRIVATE pong::sdl)
pong_optimise(-O2 pong)
# Being ready to catch sends calls through JavaScript. These layers catch nothing, and have the busiest loops.
foreach(layer physics game paint)
  target_compile_options(pong_${layer} PRIVATE -fignore-exceptions)
endforeach()

set(page_library "${PROJECT_SOURCE_DIR}/src/web/page_library.js")
set_target_properties(pong PROPERTIES LINK_DEPENDS "${page_library}")
target_link_options(pong PRIVATE -O2 --no-entry "--js-library=${page_library}"
  -sMODULARIZE -sEXPORT_NAME=loadPong -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB
  -sEXPORTED_FUNCTIONS=_pong_start,_pong_frame,_pong_open_link,_pong_open_file,_pong_merge_records,_pong_tell,_pong_redraw,_pong_screen_text,_pong_set_visible,_pong_leave,_malloc,_free
  # SDL's own scripts use the last two.
  -sEXPORTED_RUNTIME_METHODS=FS,ccall,dynCall,autoResumeAudioContext)
