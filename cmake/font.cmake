# Finds the fonts to compile in, and sets PONG_FONT_REGULAR, PONG_FONT_BOLD and PONG_FONT_FIXED.

file(GLOB fetched_fonts LIST_DIRECTORIES true "${PROJECT_SOURCE_DIR}/build/fonts/usr/share/fonts/truetype/*")
file(GLOB font_folders LIST_DIRECTORIES true /usr/share/fonts/* /usr/share/fonts/truetype/*)
list(APPEND font_folders /usr/local/share/fonts "$ENV{HOME}/.local/share/fonts" "$ENV{HOME}/.fonts"
  "$ENV{HOME}/Library/Fonts" /Library/Fonts "$ENV{LOCALAPPDATA}/Microsoft/Windows/Fonts" "$ENV{WINDIR}/Fonts")

function(pong_find_font variable name)
  find_file(${variable} NAMES ${name}.ttf ${name}.otf PATHS ${fetched_fonts} ${font_folders}
    NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
  if(NOT EXISTS "${${variable}}")
    message(FATAL_ERROR "The font ${name} was not found. Install it, download it with "
      "`cmake -P cmake/fetch_fonts.cmake`, or name a font with -D${variable}=FILE.")
  endif()
endfunction()

pong_find_font(PONG_FONT_REGULAR Manrope-Medium)
pong_find_font(PONG_FONT_BOLD Manrope-Bold)
pong_find_font(PONG_FONT_FIXED JetBrainsMono-Regular)
