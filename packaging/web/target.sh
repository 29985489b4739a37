# The browser, built with Emscripten. Sourced by scripts/package.

install_from_conda_forge emscripten emscripten=4.0.9
install_from_conda_forge binaryen binaryen=121 # the one that comes with Emscripten fails an optimised link
export PATH=$cache/emscripten/bin:$PATH EM_BINARYEN_ROOT=$cache/binaryen
emscripten=$cache/emscripten/lib/emscripten-4.0.9
# C++ exceptions go through JavaScript. With WebAssembly's own, Safari's engine crashes on a thrown error.
toolchain=(--toolchain "$emscripten/cmake/Modules/Platform/Emscripten.cmake" -DCMAKE_CXX_FLAGS=-fexceptions)

# What was built with other options cannot be linked with these, and CMake would remember them.
for folder in "$libraries" "$build"; do
    [[ $(cat "$folder/toolchain.txt" 2>/dev/null) == "${toolchain[*]}" ]] || rm -rf "$folder"
    mkdir -p "$folder"
    echo "${toolchain[*]}" >"$folder/toolchain.txt"
done

build_sdl() {
    build_library sdl packaging/web/sdl -DSDL_SOURCE="$sources/libsdl2"
}

pack() {
    rm -rf "$dist/web"
    mkdir "$dist/web"
    cp "$build"/pong.{js,wasm} src/web/{page,page_clipboard,page_input,page_network,page_pulse,site_data}.js "$dist/web/"
    # The mark in each address keeps a browser from mixing these files with older ones in its cache.
    local mark
    mark=$(cat "$dist"/web/* | sha256sum | cut -c 1-8)
    sed "s/?build/?$mark/" src/web/index.html >"$dist/web/index.html"
    gzip -9nk "$dist"/web/pong.{js,wasm} # for `pong host` and `pong relay`, which compress nothing themselves
    cp assets/icons/pong-64.png "$dist/web/icon.png"
    cp -r "$libraries/licenses" "$dist/web/"
    rm "$dist/web/licenses"/{Boost,CLI11}.txt # the page has no sockets of its own and no command line
    cp LICENSE "$dist/web/licenses/Pong.txt"
    cp /usr/share/doc/fonts-jetbrains-mono/copyright "$dist/web/licenses/JetBrainsMono.txt"
    cp /usr/share/doc/fonts-manrope/copyright "$dist/web/licenses/Manrope.txt"
    cp "$emscripten/LICENSE" "$dist/web/licenses/Emscripten.txt"
    cp "$emscripten/system/lib/libc/musl/COPYRIGHT" "$dist/web/licenses/musl.txt"
    cp "$emscripten/system/lib/libcxx/LICENSE.TXT" "$dist/web/licenses/libc++.txt"
}
