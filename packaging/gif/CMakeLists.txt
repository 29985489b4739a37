# giflib's encoder. The game reads no GIF, so the decoder is left out.
cmake_minimum_required(VERSION 3.21)
project(gif LANGUAGES C)

set(sources egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c)
list(TRANSFORM sources PREPEND "${SOURCE}/")
add_library(gif STATIC ${sources})
target_compile_options(gif PRIVATE -O2)
install(TARGETS gif)
install(FILES "${SOURCE}/gif_lib.h" TYPE INCLUDE)
