# Finds the fonts to compile in. Sets PONG_FONT_REGULAR, PONG_FONT_BOLD, PONG_FONT_FIXED and `font_licenses`.

file(GLOB font_folders LIST_DIRECTORIES true /usr/share/fonts/* /usr/share/fonts/truetype/*)
list(APPEND font_folders /usr/local/share/fonts "$ENV{HOME}/.local/share/fonts" "$ENV{HOME}/.fonts"
  "$ENV{HOME}/Library/Fonts" /Library/Fonts "$ENV{LOCALAPPDATA}/Microsoft/Windows/Fonts" "$ENV{WINDIR}/Fonts")

function(pong_find_font variable name)
  find_file(${variable} NAMES ${name}.ttf ${name}.otf PATHS ${font_folders} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
  if(NOT EXISTS "${${variable}}")
    message(FATAL_ERROR "The font ${name} was not found. Install it, or name a font with -D${variable}=FILE.")
  endif()
endfunction()

pong_find_font(PONG_FONT_REGULAR Manrope-Medium)
pong_find_font(PONG_FONT_BOLD Manrope-Bold)
pong_find_font(PONG_FONT_FIXED JetBrainsMono-Regular)
