# The game in the usual folders of a Linux prefix, as a .tar.gz and, on Debian, a .deb.

set(system_name linux-${CMAKE_SYSTEM_PROCESSOR})
set(doc_dir "${CMAKE_INSTALL_DOCDIR}")
set(data_dir "${CMAKE_INSTALL_DATAROOTDIR}")
set(page_dir "${data_dir}/pong/web")
install(TARGETS pong COMPONENT game)
install(FILES assets/linux/pong.6 DESTINATION "${CMAKE_INSTALL_MANDIR}/man6" COMPONENT game)
install(FILES assets/linux/pong.desktop DESTINATION "${data_dir}/applications" COMPONENT game)
install(FILES assets/linux/example.pong.Pong.metainfo.xml DESTINATION "${data_dir}/metainfo" COMPONENT game)
foreach(size 48 64 128 256)
  install(FILES assets/icons/pong-${size}.png RENAME pong.png
    DESTINATION "${data_dir}/icons/hicolor/${size}x${size}/apps" COMPONENT game)
endforeach()

set(CPACK_GENERATOR TGZ)
if(EXISTS /etc/debian_version)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PRE_BUILD_SCRIPTS "${PROJECT_SOURCE_DIR}/cmake/debian_layout.cmake")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
