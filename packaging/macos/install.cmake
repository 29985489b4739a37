# The game as Pong.app, in a disk image. The bundle is put together as it is installed, so that the build folder
# holds a plain `pong`, as on the other systems.

set(system_name macos-${CMAKE_SYSTEM_PROCESSOR})
set(doc_dir Pong.app/Contents/Resources)
set(page_dir Pong.app/Contents/Resources/web)
configure_file(packaging/macos/Info.plist.in Info.plist @ONLY)
install(TARGETS pong DESTINATION Pong.app/Contents/MacOS COMPONENT game)
install(FILES "${PROJECT_BINARY_DIR}/Info.plist" DESTINATION Pong.app/Contents COMPONENT game)
install(FILES assets/icons/pong.icns DESTINATION Pong.app/Contents/Resources COMPONENT game)

set(CPACK_GENERATOR DragNDrop)
set(CPACK_DMG_VOLUME_NAME Pong)
set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/finish_bundle.cmake")
