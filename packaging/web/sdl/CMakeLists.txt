# SDL 2 for the browser. SDL ships a header of settings for Emscripten, so this skips the hundreds of slow
# probes in SDL's own CMake file.
cmake_minimum_required(VERSION 3.21)
project(SDL2 VERSION 2.26 LANGUAGES C)
include(CMakePackageConfigHelpers)

# Each part of SDL is a folder of common code, with a subfolder for each driver.
set(src "${SDL_SOURCE}/src")
file(GLOB sources ${src}/*.c ${src}/*/*.c ${src}/*/emscripten/*.c
  ${src}/audio/disk/*.c ${src}/audio/dummy/*.c ${src}/haptic/dummy/*.c ${src}/sensor/dummy/*.c
  ${src}/loadso/dlopen/*.c ${src}/thread/generic/*.c ${src}/timer/unix/*.c
  ${src}/render/opengles2/*.c ${src}/render/software/*.c ${src}/video/yuv2rgb/*.c)
list(FILTER sources EXCLUDE REGEX "/src/(test|libm)/")

add_library(SDL2 STATIC ${sources})
target_include_directories(SDL2 PRIVATE "${SDL_SOURCE}/include" INTERFACE $<INSTALL_INTERFACE:include/SDL2>)
target_compile_options(SDL2 PRIVATE -w)
# SDL2_mixer and SDL2_ttf ask for it under this name.
add_library(SDL2-static INTERFACE)
target_link_libraries(SDL2-static INTERFACE SDL2)

write_basic_package_version_file(SDL2ConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS SDL2 SDL2-static EXPORT SDL2Config)
install(EXPORT SDL2Config NAMESPACE SDL2:: DESTINATION lib/cmake/SDL2)
install(FILES "${PROJECT_BINARY_DIR}/SDL2ConfigVersion.cmake" DESTINATION lib/cmake/SDL2)
install(DIRECTORY "${SDL_SOURCE}/include/" DESTINATION include/SDL2)
