# libdeflate's raw deflate and CRC-32, without the zlib and gzip wrappers. Debian 12's release has only a Makefile.
cmake_minimum_required(VERSION 3.21)
project(deflate LANGUAGES C)

file(GLOB sources "${SOURCE}/lib/deflate_*.c" "${SOURCE}/lib/crc32.c" "${SOURCE}/lib/utils.c" "${SOURCE}/lib/*/cpu_features.c")
add_library(deflate STATIC ${sources})
target_include_directories(deflate PRIVATE "${SOURCE}")
target_compile_options(deflate PRIVATE -Os)  # a link is small
install(TARGETS deflate)
install(FILES "${SOURCE}/libdeflate.h" TYPE INCLUDE)
