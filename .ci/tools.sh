# shellcheck shell=bash
# The compilers and linters that the checks need, and where they are.

toolchains=${XDG_CACHE_HOME:-$HOME/.cache}/hanoi
# The oldest compiler of the package `hanoi`.
export OLD_RUSTC=$toolchains/old/bin/rustc
export ACTIONLINT=$toolchains/actionlint/bin/actionlint
export WINEARCH=win32 WINEPREFIX=$toolchains/wine WINEDEBUG=-all

install_tools() {
    local packages=(shellcheck g++ g++-multilib tcc procps
        gcc-mingw-w64-i686-win32 gcc-mingw-w64-x86-64-win32 wine wine32:i386 wine64)
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    [ "$EUID" = 0 ] || as_root=(sudo "${as_root[@]}")
    if ! dpkg -s "${packages[@]}" >/dev/null 2>&1; then
        "${as_root[@]}" dpkg --add-architecture i386
        "${as_root[@]}" apt-get -qq update
        "${as_root[@]}" apt-get -qq install --no-install-recommends "${packages[@]}" >/dev/null
    fi
    [ -x "$OLD_RUSTC" ] || micromamba create -qy -p "$toolchains/old" -c conda-forge --no-deps \
        rust=1.70 rust-std-x86_64-unknown-linux-gnu=1.70
    [ -x "$ACTIONLINT" ] || micromamba create -qy -p "$toolchains/actionlint" -c conda-forge actionlint
}
