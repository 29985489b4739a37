# One file for any Linux. conda-forge's GCC links against glibc 2.17, where Debian's would need its own.
# Sourced by scripts/package.

install_from_conda_forge gcc 'gxx_impl_linux-64=14' 'sysroot_linux-64=2.17'
# SDL needs only the headers of these. It loads whichever of them the player has.
install_packages pkg-config libsdl2-dev patchelf
compiler=$cache/gcc/bin/x86_64-conda-linux-gnu
toolchain=(-DCMAKE_C_COMPILER="$compiler-gcc" -DCMAKE_CXX_COMPILER="$compiler-g++"
    -DCMAKE_EXE_LINKER_FLAGS="-static-libstdc++ -static-libgcc -Wl,--gc-sections")

# SDL looks for a feature by linking against Debian's library, which wants a newer glibc. The last two options
# let it find them all the same.
build_sdl() {
    local headers="-idirafter /usr/include -idirafter /usr/include/x86_64-linux-gnu"
    build_library sdl "$sources/libsdl2" -DSDL_SHARED=OFF -DSDL_TEST=OFF -DSDL_{KMSDRM,SNDIO,OSS,JACK,IBUS}=OFF \
        -DCMAKE_LIBRARY_PATH=/usr/lib/x86_64-linux-gnu \
        -DCMAKE_C_FLAGS="$headers -Wl,--allow-shlib-undefined" -DHAVE_LIBASOUND=ON
    cp -ru /usr/include/X11 "$libraries/include/" # for the game, which must not see the headers of Debian's glibc
}

# The compiler's own libraries are linked in too.
add_license GCC "$cache/gcc/share/licenses/gcc/RUNTIME.LIBRARY.EXCEPTION"
add_license GPL-3 /usr/share/common-licenses/GPL-3

pack() {
    patchelf --remove-rpath "$build/pong" # conda-forge's GCC puts its own folder there
    # Debian's tools would ask for this machine's glibc, and miss the libraries that SDL loads as it starts.
    run_cpack -D CPACK_DEBIAN_PACKAGE_SHLIBDEPS=OFF \
        -D CPACK_DEBIAN_PACKAGE_DEPENDS="libc6 (>= 2.17), libx11-6, libxext6" \
        -D CPACK_DEBIAN_PACKAGE_RECOMMENDS="libpulse0 | libasound2, libgl1, libxcursor1, libxfixes3, libxi6, libxrandr2, libxss1"
}
