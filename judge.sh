#!/bin/sh
# The front door: builds the tool that a command needs, then hands over. Try --help.
set -eu

fail() {
    echo "error: $1" >&2
    exit 2
}

script=$(readlink -f -- "$0")
JUDGE_ROOT=${script%/*}
case ${CARGO_TARGET_DIR:-} in
    '') target=$JUDGE_ROOT/target ;;
    /*) target=$CARGO_TARGET_DIR ;;
    *) target=$PWD/$CARGO_TARGET_DIR ;;
esac
# Cargo cannot tell two checkouts apart in one folder, so each has its own.
checkout=$(printf %s "$JUDGE_ROOT" | cksum)
JUDGE_BUILDS=$target/judge/${checkout%% *}
# This folder holds a link to each tool. problem.toml and the tools call them by name.
tools=$JUDGE_BUILDS/bin
PATH=$tools:$PATH
export JUDGE_ROOT JUDGE_BUILDS PATH

action=${1-}
case $action in
    submit | snippet) tool=hanoi-submit ;;
    show | bench) tool=hanoi-$action ;;
    *) tool=hanoi-judge ;;
esac
stamp=$JUDGE_BUILDS/$tool.built

# Asking cargo would take longer than judging does.
is_current() {
    [ -e "$stamp" ] && [ -x "$tools/$tool" ] &&
        changed=$(cd "$JUDGE_ROOT" && find -H Cargo.toml Cargo.lock src tools -cnewer "$stamp") &&
        [ -z "$changed" ]
}

check_cargo() {
    command -v cargo >/dev/null || fail "cargo was not found; install Rust from https://rustup.rs"
    needed=$(sed -n '/^\[workspace.package]/,$s/^rust-version = "1\.\([0-9]*\).*/\1/p' Cargo.toml)
    found=$(cargo --version | sed -n 's/^cargo 1\.\([0-9]*\).*/\1/p')
    [ -n "$found" ] || fail "cargo does not start"
    [ "$found" -ge "$needed" ] ||
        fail "judge.sh needs Rust 1.$needed or later, and this is 1.$found; run: rustup update"
}

# Reads cargo's JSON messages, and links to each program that they name.
link_programs() {
    sed -En 's/.*"executable":"(([^"\]|\\.)*)".*/\1/p' | sed 's/\\\(.\)/\1/g' |
        while IFS= read -r program; do
            link=$tools/${program##*/}
            [ "$(readlink "$link")" = "$program" ] || ln -sf "$program" "$link" || exit
        done
}

build() (
    cd "$JUDGE_ROOT"
    check_cargo
    host=$("${RUSTC:-rustc}" --print host-tuple) || exit
    trap 'rm -f "$stamp.$$"' EXIT
    trap 'exit 130' INT TERM HUP
    # The stamp dates the start, since a file that is saved later may not be in this build.
    { mkdir -p "$tools" && touch "$stamp.$$"; } || exit
    echo "building the tools" >&2
    messages=$(CARGO_TARGET_DIR=$JUDGE_BUILDS/cargo CARGO_BUILD_BUILD_DIR=$JUDGE_BUILDS/cargo \
        cargo build --quiet --profile tools --target "$host" \
        --message-format=json-render-diagnostics -p hanoi-judge -p hanoi-oracle -p "$tool") || exit
    printf '%s\n' "$messages" | link_programs || exit
    mv "$stamp.$$" "$stamp"
)

is_current || build || exit 2
exec "$tools/$tool" "$@"
