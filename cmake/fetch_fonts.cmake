# cmake -P cmake/fetch_fonts.cmake
# Puts the game's fonts and their licences in build/fonts, where font.cmake looks, on any system. They are Debian
# 12's packages. Homebrew's Manrope will not do, as it is one variable font and the game needs a file to a weight.
cmake_minimum_required(VERSION 3.21)

set(MIRRORS https://deb.debian.org/debian https://archive.debian.org/debian CACHE STRING "Tried in turn")
get_filename_component(folder "${CMAKE_CURRENT_LIST_DIR}/../build/fonts" ABSOLUTE)

function(fetch package version sha256)
  if(EXISTS "${folder}/usr/share/doc/${package}/copyright")
    return()
  endif()
  set(draft "${folder}/draft")
  file(REMOVE_RECURSE "${draft}")
  foreach(mirror ${MIRRORS})
    file(DOWNLOAD "${mirror}/pool/main/f/${package}/${package}_${version}_all.deb" "${draft}/font.deb" TLS_VERIFY ON)
    file(SHA256 "${draft}/font.deb" found)
    if(found STREQUAL sha256)
      file(ARCHIVE_EXTRACT INPUT "${draft}/font.deb" DESTINATION "${draft}")
      file(ARCHIVE_EXTRACT INPUT "${draft}/data.tar.xz" DESTINATION "${folder}" PATTERNS *.ttf */copyright)
      file(REMOVE_RECURSE "${draft}")
      return()
    endif()
  endforeach()
  message(FATAL_ERROR "${package} ${version} could not be downloaded whole from any of: ${MIRRORS}")
endfunction()

fetch(fonts-manrope 4.504+git20201211-2 6bba9bc78c721c5b087228e75521fdaabf417999b790119945b2c8b8ab268ace)
fetch(fonts-jetbrains-mono 2.242+ds-3 516b8e3bacc9a30cf615543fa1fdaf0c5312284f2c4459b7838fd008fd9936bc)
