#!/usr/bin/env bash
# Builds Chipmunk and Box2D in build/peers, each as its own Release build has it. Debian's keep their assertions.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

# build_peer NAME OPTION...
build_peer() {
    [[ ! -f build/peers/lib/lib$1.a ]] || return 0
    game/packaging/fetch_sources.sh "$1"
    cmake -G Ninja -S "build/sources/$1" -B "build/peers/$1" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_INSTALL_PREFIX="$PWD/build/peers" -DCMAKE_INSTALL_LIBDIR=lib "${@:2}"
    cmake --build "build/peers/$1" --target install
}

build_peer chipmunk -DBUILD_DEMOS=OFF -DBUILD_SHARED=OFF >&2
build_peer box2d -DBOX2D_BUILD_UNIT_TESTS=OFF -DBOX2D_BUILD_TESTBED=OFF >&2
