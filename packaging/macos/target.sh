# macOS, built on a Mac. Sourced by scripts/package.
# Homebrew's SDL2 opens SDL3 as it starts, which a bundle would lack. So SDL is linked in, as on the other systems.

brew install --quiet cmake ninja fmt tomlplusplus cli11 boost
cmake -P cmake/fetch_fonts.cmake
toolchain=(-DCMAKE_OSX_DEPLOYMENT_TARGET=12.0 -DCMAKE_POLICY_VERSION_MINIMUM=3.5 -DPONG_HEADER_ONLY=ON
    -DCMAKE_FIND_FRAMEWORK=LAST)

clone() { # NAME REPOSITORY TAG
    [[ -d $sources/$1 ]] || git clone --quiet --depth 1 --branch "$3" "https://github.com/$2" "$sources/$1"
}

# A Mac has no apt, so the sources are their makers' own, and the headers are Homebrew's.
fetch_sources() {
    clone libsdl2 libsdl-org/SDL release-2.32.10
    clone libsdl2-mixer libsdl-org/SDL_mixer release-2.6.3
    clone libsdl2-ttf libsdl-org/SDL_ttf release-2.20.2
    clone freetype freetype/freetype VER-2-13-3
    clone utf8proc JuliaStrings/utf8proc v2.8.0
    clone libsodium jedisct1/libsodium 1.0.18-RELEASE
    clone qr-code-generator nayuki/QR-Code-generator v1.8.0
    clone libdeflate ebiggers/libdeflate v1.14
    # giflib is not on GitHub, and Homebrew knows where it is.
    if [[ ! -d $sources/giflib ]]; then
        brew unpack --force --destdir="$sources" giflib
        mv "$sources"/giflib-* "$sources/giflib"
    fi
}

copy_header_libraries() {
    local formula
    for formula in fmt tomlplusplus cli11 boost; do
        cat "$(brew --prefix "$formula")"/{LICENSE,COPYING}* >"$libraries/licenses/$formula.txt" 2>/dev/null || true
    done
}

build_sdl() {
    build_library sdl "$sources/libsdl2" -DSDL_SHARED=OFF -DSDL_TEST=OFF
}

pack() {
    run_cpack
}
