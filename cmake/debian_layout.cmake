# Run by CPack on the staged files. Rearranges those of a .deb as Debian's policy asks.

if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()
set(usr "${CPACK_TEMPORARY_DIRECTORY}/usr")
set(doc "${usr}/share/doc/pong")

file(RENAME "${usr}/bin" "${usr}/games")

file(RENAME "${doc}/LICENSE" "${doc}/copyright")
file(GLOB licenses "${doc}/licenses/fonts/*.txt")
foreach(license ${licenses})
  get_filename_component(name "${license}" NAME_WLE)
  file(READ "${license}" terms)
  file(APPEND "${doc}/copyright" "\nThe font ${name} is compiled into the program, on these terms:\n\n${terms}")
endforeach()
file(REMOVE_RECURSE "${doc}/licenses/fonts")
file(GLOB others "${doc}/licenses/*")
if(NOT others)
  file(REMOVE_RECURSE "${doc}/licenses")
endif()

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${doc}/changelog" "pong (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Version ${CPACK_PACKAGE_VERSION}.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")

file(CHMOD "${doc}/copyright" "${doc}/changelog" PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
execute_process(COMMAND gzip -9n "${doc}/changelog" "${usr}/share/man/man6/pong.6" COMMAND_ERROR_IS_FATAL ANY)
