#!/usr/bin/env bash
# Unpacks Debian's source packages of the libraries into build/sources, for the platforms that must build them.
# With arguments, it unpacks those packages instead.
# It keeps an index of its own, and changes nothing of the system's.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
mkdir -p build/sources
cd build/sources

# fetch RELEASE PACKAGE...
fetch() {
    local -r release=$1 index=$PWD/index/$1
    local -ra options=(-qq -o "Dir::Etc::SourceList=$index/sources.list" -o "Dir::Etc::SourceParts=$index/none"
        -o "Dir::State::Lists=$index/lists" -o "Dir::Cache=$index/cache" -o "APT::Sandbox::User=$(id -un)")
    local mirror package
    for package in "${@:2}"; do
        [[ ! -d $package ]] || continue
        if [[ ! -d $index/lists ]]; then
            # shellcheck disable=SC2016 # apt expands it.
            mirror=$(apt-get indextargets --no-release-info --format '$(SITE)' | grep -m1 '/debian$') ||
                { echo "Building the libraries from source needs Debian, or one of its mirrors in apt's sources." >&2 && exit 1; }
            mkdir -p "$index/new/partial" "$index/none"
            echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $release main" >"$index/sources.list"
            apt-get "${options[@]}" -o "Dir::State::Lists=$index/new" update --error-on=any
            mv "$index/new" "$index/lists"
        fi
        echo "Fetching the source of $package" >&2
        rm -rf download && mkdir download
        (cd download && apt-get "${options[@]}" source "$package" >/dev/null)
        mv download/*/ "$package"
        rm -r download
    done
}

if [[ $# != 0 ]]; then
    fetch bookworm "$@"
    exit
fi
fetch bookworm libsdl2 libsdl2-ttf freetype harfbuzz fribidi sqlitecpp fmtlib libmicrohttpd libsodium utf8proc
# Debian 12's is from 2013.
fetch trixie libunibreak
fetch trixie qr-code-generator
