# One file for any Linux. conda-forge's GCC links against glibc 2.17, where Debian's would need its own.
# Sourced by scripts/package.

install_from_conda_forge gcc 'gxx_impl_linux-64=14' 'sysroot_linux-64=2.17'
# SDL needs only the headers of these. It loads whichever of them the player has.
install_packages pkg-config libsdl2-dev
compiler=$cache/gcc/bin/x86_64-conda-linux-gnu
toolchain=(-DCMAKE_C_COMPILER="$compiler-gcc" -DCMAKE_CXX_COMPILER="$compiler-g++"
    -DCMAKE_EXE_LINKER_FLAGS="-static-libstdc++ -static-libgcc -Wl,--gc-sections")

build_sdl() {
    build_library sdl "$sources/libsdl2" -DSDL_SHARED=OFF -DSDL_TEST=OFF -DSDL_{KMSDRM,SNDIO,OSS,IBUS}=OFF \
        -DCMAKE_C_FLAGS="-idirafter /usr/include -idirafter /usr/include/x86_64-linux-gnu" \
        -DCMAKE_LIBRARY_PATH=/usr/lib/x86_64-linux-gnu
}

pack() { :; }
