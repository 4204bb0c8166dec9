# shellcheck shell=bash
# The compilers and linters that the checks need, and where they are.

toolchains=${XDG_CACHE_HOME:-$HOME/.cache}/hanoi
# The oldest compiler of the package `hanoi`.
export OLD_RUSTC=$toolchains/old/bin/rustc
# A home in which rustup has the compilers of two judges, beside the usual one.
export JUDGES_RUSTUP_HOME=$toolchains/rustup
RUSTUP_TOOLCHAIN=$(basename "$(rustc --print=sysroot)")
export RUSTUP_TOOLCHAIN RUSTUP_AUTO_INSTALL=0
export ACTIONLINT=$toolchains/actionlint/bin/actionlint
export WINEARCH=win32 WINEPREFIX=$toolchains/wine WINEDEBUG=-all

# NAME VERSION [TARGET]: a Rust from conda-forge, with the standard library for one more target.
install_rust() {
    [ -x "$toolchains/$1/bin/rustc" ] || micromamba create -qy -p "$toolchains/$1" -c conda-forge \
        --no-deps "rust=$2" "rust-std-x86_64-unknown-linux-gnu=$2" ${3:+"rust-std-$3=$2"}
}

install_judges_compilers() {
    install_rust 1.75 1.75
    install_rust 1.89 1.89 x86_64-pc-windows-msvc
    local links=$JUDGES_RUSTUP_HOME/toolchains
    mkdir -p "$links"
    ln -sfn "$toolchains/1.75" "$links/1.75-x86_64-unknown-linux-gnu"
    ln -sfn "$toolchains/1.89" "$links/1.89.0-x86_64-unknown-linux-gnu"
    ln -sfn "$(rustc --print=sysroot)" "$links/$RUSTUP_TOOLCHAIN"
}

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
    install_rust old 1.70
    install_judges_compilers
    [ -x "$ACTIONLINT" ] || micromamba create -qy -p "$toolchains/actionlint" -c conda-forge actionlint
}
