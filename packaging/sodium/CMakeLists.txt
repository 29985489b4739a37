# libsodium's portable C, for any of our compilers. Its own build needs autotools, and a shell for each probe.
cmake_minimum_required(VERSION 3.21)
project(sodium LANGUAGES C)

set(src "${SOURCE}/src/libsodium")
file(GLOB_RECURSE sources "${src}/*.c")
add_library(sodium STATIC ${sources})
target_include_directories(sodium PRIVATE "${src}/include/sodium" "${SOURCE}/builds/msvc")  # a ready-made version.h
target_compile_options(sodium PRIVATE -O2 -w -fno-strict-aliasing -fno-strict-overflow)
# What its probes would find on every target. The last two keep the compiler from dropping the wiping of a secret.
target_compile_definitions(sodium PRIVATE CONFIGURED=1 SODIUM_STATIC NATIVE_LITTLE_ENDIAN HAVE_ATOMIC_OPS
  $<$<NOT:$<PLATFORM_ID:Windows,Emscripten>>:HAVE_WEAK_SYMBOLS> $<$<NOT:$<PLATFORM_ID:Emscripten>>:HAVE_INLINE_ASM>)

install(TARGETS sodium)
install(DIRECTORY "${src}/include/" TYPE INCLUDE FILES_MATCHING PATTERN *.h PATTERN private EXCLUDE)
install(FILES "${SOURCE}/builds/msvc/version.h" DESTINATION include/sodium)
