# What `cmake --install` and `cpack` put where. There are two components: "library" and "game".

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(PONG_LICENSES "" CACHE PATH "A folder with the licences of the libraries that go into the package")

# The library, for find_package(pong). It needs no other package, so the exported targets are the whole config.
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/pong")
set_target_properties(pong_physics PROPERTIES EXPORT_NAME physics)
set_target_properties(pong_game PROPERTIES EXPORT_NAME game)
write_basic_package_version_file(pong-config-version.cmake COMPATIBILITY SameMajorVersion)

install(TARGETS pong_physics pong_game EXPORT pong
  ARCHIVE COMPONENT library INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(EXPORT pong NAMESPACE pong:: FILE pong-config.cmake DESTINATION "${package_dir}" COMPONENT library)
install(FILES "${PROJECT_BINARY_DIR}/pong-config-version.cmake" DESTINATION "${package_dir}" COMPONENT library)
install(FILES LICENSE TYPE DOC COMPONENT library)
install(DIRECTORY include/pong TYPE INCLUDE COMPONENT library)

if(NOT PONG_APP)
  return()
endif()

# The game. Each system's file installs the program, chooses CPack's generators, and sets `doc_dir`,
# `page_dir` and `system_name`.
if(WIN32)
  include(packaging/windows/install.cmake)
elseif(APPLE)
  include(packaging/macos/install.cmake)
else()
  include(packaging/linux/install.cmake)
endif()
install(FILES LICENSE CHANGELOG.md DESTINATION "${doc_dir}" COMPONENT game)
install(DIRECTORY docs/ DESTINATION "${doc_dir}" COMPONENT game FILES_MATCHING PATTERN *.md PATTERN images EXCLUDE)
install(DIRECTORY dist/worksheets/ DESTINATION "${doc_dir}" COMPONENT game OPTIONAL)  # from scripts/package
# The page that a host serves, if `scripts/package web` has made one.
install(DIRECTORY dist/web/ DESTINATION "${page_dir}" COMPONENT game OPTIONAL)
if(PONG_LICENSES)
  install(DIRECTORY "${PONG_LICENSES}/" DESTINATION "${doc_dir}/licenses" COMPONENT game)
endif()

# The fonts are compiled in, so their licences go wherever the program does. Playing does not need them.
foreach(font "${PONG_FONT_REGULAR}" "${PONG_FONT_BOLD}" "${PONG_FONT_FIXED}")
  get_filename_component(folder "${font}" DIRECTORY)
  get_filename_component(family "${font}" NAME_WE)
  string(REGEX REPLACE "-.*" "" family "${family}")
  string(REGEX REPLACE "/fonts/truetype/([^/]+)$" "/doc/fonts-\\1/copyright" debian_license "${folder}")
  set(license "")
  foreach(file "${folder}/OFL.txt" "${debian_license}")
    if(EXISTS "${file}" AND NOT IS_DIRECTORY "${file}")
      set(license "${file}")
    endif()
  endforeach()
  if(license)
    install(FILES "${license}" RENAME "${family}.txt" DESTINATION "${doc_dir}/licenses/fonts" COMPONENT game)
  else()
    install(CODE "message(WARNING [[The licence of ${font} was not found. Before you give this copy to others, \
put it beside the font as OFL.txt, or use the fonts of cmake/fetch_fonts.cmake.]])" COMPONENT game)
  endif()
endforeach()

# The packages hold the game alone.
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};pong;game;/")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CPACK_PACKAGE_FILE_NAME "pong-${PROJECT_VERSION}-${system_name}")
set(CPACK_PACKAGE_CONTACT "Pong maintainers <maintainers@pong.example>" CACHE STRING "Who answers for the packages")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "paddle game with exact physics")
set(CPACK_PACKAGE_DESCRIPTION "Play against the computer or a friend, on courts that range from the 1972
board to table tennis with spin. Games can be replayed, studied in a physics
lab, or simulated with no window and written out as CSV.")
set(CPACK_SOURCE_IGNORE_FILES "/\\.git/" "^${PROJECT_SOURCE_DIR}/build/")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
