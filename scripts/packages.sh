# Sourced by the other scripts, from the top of the repository.

# Two versions of Boost cannot be installed together, so one that is there already is kept.
boost_package=$(dpkg-query -S /usr/include/boost/version.hpp 2>/dev/null | cut -d: -f1) || true
boost_package=${boost_package:-libboost-dev}
game_packages=(g++ cmake ninja-build gettext libsdl2-dev libsdl2-mixer-dev libsdl2-ttf-dev libtomlplusplus-dev
    libcli11-dev libfmt-dev "$boost_package" libgif-dev libutf8proc-dev libdeflate-dev libsodium-dev libqrcodegen-dev fonts-jetbrains-mono fonts-manrope)

# Stops on a Debian or Ubuntu, or a system made from one, whose packages are too old. The argument is its os-release.
refuse_old_system() {
    grep -qsE '^(VERSION|UBUNTU|DEBIAN)_CODENAME="?(stretch|buster|bullseye|xenial|bionic|focal|jammy)' "$1" || return 0
    echo "Pong needs Debian 12, Ubuntu 24.04 or later: this system's packages are too old." >&2
    echo "To build with libraries of your own, see Building in CONTRIBUTING.md." >&2
    exit 1
}

# Installs whichever of these Debian packages are missing.
install_packages() {
    command -v apt-get >/dev/null || return 0
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null) == *"ok installed"* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    refuse_old_system /etc/os-release
    echo "Installing ${missing[*]}" >&2
    if ((EUID != 0)); then
        command -v sudo >/dev/null || { echo "As root, run: apt-get install ${missing[*]}" >&2; exit 1; }
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2 || true # one broken source need not stop the rest
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

print_install_command() {
    echo "Pong could not be configured. If a library or tool is missing, install them all with:"
    if command -v dnf >/dev/null; then
        echo "  sudo dnf install gcc-c++ cmake ninja-build gettext SDL2-devel SDL2_mixer-devel SDL2_ttf-devel" \
            "tomlplusplus-devel cli11-devel fmt-devel boost-devel giflib-devel utf8proc-devel libdeflate-devel libsodium-devel libqrcodegen-devel catch-devel"
    elif command -v pacman >/dev/null; then
        echo "  sudo pacman -S --needed gcc cmake ninja gettext sdl2 sdl2_mixer sdl2_ttf tomlplusplus cli11 fmt boost" \
            "giflib libutf8proc libdeflate libsodium qrcodegen-cmake catch2"
    else
        echo "  brew install cmake ninja gettext sdl2 sdl2_mixer sdl2_ttf tomlplusplus cli11 fmt boost giflib utf8proc libdeflate libsodium qrcodegen catch2"
    fi
    echo "and download the fonts with:"
    echo "  cmake -P cmake/fetch_fonts.cmake"
}

# Configures build/release with these options. It talks on standard error, as standard output is the game's.
configure_release() {
    cmake --preset release --log-level=WARNING "$@" >&2 && return
    command -v apt-get >/dev/null || print_install_command >&2
    exit 1
}
