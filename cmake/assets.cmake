# Compiles the assets into the program, so that it runs from any folder.

include(cmake/font.cmake)

set(asset_arrays "")
set(asset_table "")
macro(embed name file)  # and then what the file is made from, if anything
  string(MAKE_C_IDENTIFIER "${name}" symbol)
  file(READ "${file}" bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND asset_arrays "const char ${symbol}[] = \"${bytes}\";\n")
  string(APPEND asset_table "    {\"${name}\", {${symbol}, sizeof ${symbol} - 1}},\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}" ${ARGN})
endmacro()

# The built-in courts, in the order of the menu. The first is the default.
set(courts classic slam mirror solo barriers bricks warp puck gravity pinball multiball arcade table-tennis table-practice)
list(TRANSFORM courts REPLACE ".+" "courts/\\0.toml")
# Courts in a subfolder are left out of the menu.
file(GLOB unlisted CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/assets" assets/courts/*/*.toml)
foreach(name ${courts} ${unlisted} icons/pong.bmp lessons/bounce.toml lessons/momentum.toml tour.toml)
  embed(${name} "${PROJECT_SOURCE_DIR}/assets/${name}")
endforeach()
find_program(PONG_MSGFMT msgfmt REQUIRED NO_CMAKE_FIND_ROOT_PATH)
file(GLOB catalogues CONFIGURE_DEPENDS assets/languages/*.po)
foreach(catalogue ${catalogues})
  get_filename_component(code "${catalogue}" NAME_WE)
  set(compiled "${PROJECT_BINARY_DIR}/${code}.mo")
  execute_process(COMMAND "${PONG_MSGFMT}" --check --no-hash --endianness=little -o "${compiled}" "${catalogue}"
                  COMMAND_ERROR_IS_FATAL ANY)
  embed(languages/${code} "${compiled}" "${catalogue}")
endforeach()
embed(fonts/regular "${PONG_FONT_REGULAR}")
embed(fonts/bold "${PONG_FONT_BOLD}")
embed(fonts/fixed "${PONG_FONT_FIXED}")

configure_file(cmake/assets.cpp.in assets.cpp @ONLY)
target_sources(pong_storage PRIVATE "${PROJECT_BINARY_DIR}/assets.cpp")
set_source_files_properties("${PROJECT_BINARY_DIR}/assets.cpp" PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
