# Windows, built with Debian's MinGW. Sourced by scripts/package.

install_packages g++-mingw-w64-x86-64-posix nsis zip
toolchain=(--toolchain "$PWD/packaging/windows/toolchain.cmake")
export PKG_CONFIG_LIBDIR=$libraries/lib/pkgconfig

build_sdl() {
    build_library sdl "$sources/libsdl2" -DSDL_SHARED=OFF -DSDL_TEST=OFF
}

pack() { :; }
