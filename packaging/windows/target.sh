# Windows, built with Debian's MinGW. Sourced by scripts/package.

install_packages g++-mingw-w64-x86-64-posix nsis
toolchain=(--toolchain "$PWD/packaging/windows/toolchain.cmake")
export PKG_CONFIG_LIBDIR=$libraries/lib/pkgconfig

build_sdl() {
    build_library sdl "$sources/libsdl2" -DSDL_SHARED=OFF -DSDL_TEST=OFF
}

# The compiler's own libraries are linked in too.
add_license GCC /usr/share/doc/gcc-mingw-w64-base/copyright
add_license GPL-3 /usr/share/common-licenses/GPL-3
add_license MinGW-w64 /usr/share/doc/mingw-w64-common/copyright

pack() {
    run_cpack
    local name=pong-$version-windows-x64 unpacked=$build/installer
    rm -rf "$unpacked"
    mkdir "$unpacked"
    (cd "$unpacked" && cmake -E tar xf "$dist/$name.zip")
    find "$unpacked/$name" -mindepth 1 -depth -type d -printf 'RMDir "$INSTDIR/%P"\n' -o -printf 'Delete "$INSTDIR/%P"\n' |
        tr / '\\' >"$unpacked/removals.nsh"
    makensis -V2 -WX -DVERSION="$version" -DOUTPUT="$dist/$name-setup.exe" -DICON="$PWD/assets/icons/pong.ico" \
        -DFILES="$unpacked/$name" -DREMOVALS="$unpacked/removals.nsh" packaging/windows/installer.nsi
}
