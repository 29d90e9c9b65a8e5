# shellcheck shell=bash
# Emscripten comes from conda-forge, since Debian 12's has too little of C++20's library.

# use_emscripten FOLDER installs it there if need be, and puts it and its Node.js first on the PATH.
use_emscripten() {
    if [[ ! -x $1/bin/emcc ]]; then
        if ! command -v micromamba >/dev/null; then
            echo "This needs micromamba on the PATH, to install 2 GB of tools from conda-forge: see https://mamba.readthedocs.io" >&2
            exit 1
        fi
        echo "To build for the browser, installing Emscripten in $1" >&2
        micromamba create -y -q -p "$1" --override-channels -c conda-forge emscripten=3.1.58 'nodejs>=20' >&2
    fi
    export PATH=$1/bin:$PATH
}
