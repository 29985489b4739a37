# Builds the game's libraries for one target from Debian's sources, so that they can be linked into the program.
# Sourced by scripts/package, which sets `cache` and `libraries`.

sources=$cache/sources

# Installs these conda-forge packages in the cache, under the name that comes first.
install_from_conda_forge() {
    [[ -d $cache/$1 ]] && return
    command -v micromamba >/dev/null || {
        echo "This target's compiler comes from conda-forge. Install micromamba, and run this again." >&2
        exit 1
    }
    micromamba create -y -q -p "$cache/$1" --override-channels -c conda-forge "${@:2}"
}

# The makers' archive, with Debian's patches if they came too.
unpack_archives() { # PACKAGE
    mkdir "$1"
    tar -xf "$1"_*.orig.tar.?z -C "$1" --strip-components 1
    local archive
    for archive in "$1"_*.debian.tar.?z; do
        [[ -e $archive ]] || continue
        tar -xf "$archive" -C "$1"
        dpkg-source -q --before-build "$1"
    done
}

# Unpacks each Debian source package into a folder of its name. Apt gets lists of its own, so it needs no root.
fetch_sources() {
    local draft=$sources.draft package missing=()
    for package in "$@"; do [[ -d $sources/$package ]] || missing+=("$package"); done
    ((${#missing[@]})) || return 0
    rm -rf "$draft"
    mkdir -p "$draft/lists/partial" "$sources"
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' 'Component: main' |
        sort -u >"$draft/sources.list"
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$draft/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$draft/lists" -o "Dir::Cache=$draft" -o APT::Sandbox::User="$(id -un)")
    "${apt[@]}" update
    for package in "${missing[@]}"; do
        (
            cd "$draft"
            if [[ $package =~ ^(libsodium|qr-code-generator)$ ]]; then # some mirrors lack part of these
                "${apt[@]}" source --download-only --tar-only --only-source "$package"
                [[ $package != libsodium ]] || "${apt[@]}" source --download-only --diff-only --only-source "$package"
                unpack_archives "$package"
            else
                "${apt[@]}" source --download-only --only-source "$package"
                dpkg-source -q --no-check -x "$package"_*.dsc "$package"
            fi
        )
        mv "$draft/$package" "$sources/"
    done
    rm -r "$draft"
}

configure() { # SOURCE BUILD [OPTION...]
    cmake -S "$1" -B "$2" -G Ninja --log-level=WARNING -Wno-dev --no-warn-unused-cli "${toolchain[@]}" \
        -DCMAKE_PREFIX_PATH="$libraries" -DCMAKE_FIND_ROOT_PATH="$libraries" "${@:3}"
}

build_library() { # NAME SOURCE [OPTION...]
    [[ -e $libraries/$1.built ]] && return
    echo "Building $1" >&2
    configure "$2" "$libraries/build/$1" -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF \
        -DCMAKE_C_FLAGS_RELEASE="-O1 -DNDEBUG -ffunction-sections -fdata-sections" \
        -DCMAKE_INSTALL_PREFIX="$libraries" -DCMAKE_INSTALL_LIBDIR=lib "${@:3}"
    cmake --build "$libraries/build/$1" --target install -- --quiet >/dev/null
    touch "$libraries/$1.built"
}

add_license() { # NAME FILE
    mkdir -p "$libraries/licenses"
    install -m 644 "$2" "$libraries/licenses/$1.txt"
}

# Copies a library that is only headers out of /usr/include, whose other headers are for Debian alone.
copy_headers() { # NAME DEBIAN_PACKAGE HEADERS...
    install_packages "$2"
    (cd /usr/include && cp -ru "${@:3}" "$libraries/include/")
    add_license "$1" "/usr/share/doc/$2/copyright"
    mkdir -p "$libraries/lib/cmake/$1"
    cat >"$libraries/lib/cmake/$1/$1Config.cmake" <<END
add_library($1::$1 INTERFACE IMPORTED)
target_include_directories($1::$1 INTERFACE "$libraries/include")
target_compile_definitions($1::$1 INTERFACE FMT_HEADER_ONLY)
END
}

copy_header_libraries() {
    copy_headers fmt libfmt-dev fmt
    copy_headers tomlplusplus libtomlplusplus-dev toml++
    copy_headers CLI11 libcli11-dev CLI
    # Boost is too large to copy, and so is Debian's list of its authors.
    install_packages "$boost_package"
    ln -sfn /usr/include/boost "$libraries/include/boost"
    add_license Boost <(sed -n '/^ Boost Software License - Version 1.0/,/^$/{s/^ \.\?//;p}' /usr/share/doc/libboost1.*-dev/copyright)
}

build_libraries() {
    fetch_sources libsdl2 libsdl2-mixer libsdl2-ttf freetype utf8proc libsodium qr-code-generator libdeflate giflib
    build_sdl
    # The game reads no sound files, and only plain TrueType.
    build_library mixer "$sources/libsdl2-mixer" -DSDL2MIXER_{VENDORED,SAMPLES,CMD,FLAC,MOD,MP3,MIDI,OPUS,VORBIS}=OFF
    build_library freetype "$sources/freetype" -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON
    build_library ttf "$sources/libsdl2-ttf" -DSDL2TTF_{VENDORED,SAMPLES,HARFBUZZ}=OFF
    build_library utf8proc "$sources/utf8proc"
    build_library sodium packaging/sodium -DSOURCE="$sources/libsodium"
    build_library qrcodegen packaging/qrcodegen -DSOURCE="$sources/qr-code-generator"
    build_library deflate packaging/deflate -DSOURCE="$sources/libdeflate"
    build_library gif packaging/gif -DSOURCE="$sources/giflib"
    add_license SDL2 "$sources/libsdl2/LICENSE.txt"
    add_license SDL2_mixer "$sources/libsdl2-mixer/LICENSE.txt"
    add_license SDL2_ttf "$sources/libsdl2-ttf/LICENSE.txt"
    add_license FreeType "$sources/freetype/docs/FTL.TXT"
    add_license utf8proc "$sources/utf8proc/LICENSE.md"
    add_license libsodium "$sources/libsodium/LICENSE"
    add_license qrcodegen <(sed -n '/^License$/,$p' "$sources/qr-code-generator/Readme.markdown")
    add_license libdeflate "$sources/libdeflate/COPYING"
    add_license giflib <(cat "$sources/giflib/COPYING" && sed '/\*\//q' "$sources/giflib/openbsd-reallocarray.c")
    copy_header_libraries
}
