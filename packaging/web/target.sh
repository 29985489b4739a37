# The browser, built with Emscripten. Sourced by scripts/package.

install_from_conda_forge emscripten emscripten=4.0.9
install_from_conda_forge binaryen binaryen=121 # the one that comes with Emscripten fails an optimised link
export PATH=$cache/emscripten/bin:$PATH EM_BINARYEN_ROOT=$cache/binaryen
emscripten=$cache/emscripten/lib/emscripten-4.0.9
# C++ exceptions use the browser's own, and FreeType's longjmp must then do so too.
toolchain=(--toolchain "$emscripten/cmake/Modules/Platform/Emscripten.cmake"
    -DCMAKE_C_FLAGS=-sSUPPORT_LONGJMP=wasm -DCMAKE_CXX_FLAGS=-fwasm-exceptions)

build_sdl() {
    build_library sdl packaging/web/sdl -DSDL_SOURCE="$sources/libsdl2"
}

pack() { :; }
