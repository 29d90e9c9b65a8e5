#!/usr/bin/env bash
# Checks the browser game's own code, and drives the site in Chromium and WebKit. With "bench", measures it instead.
# Emscripten and its Node.js must be on the PATH.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

readonly web=game/shell/web
[[ $web/node_modules -nt $web/package-lock.json ]] || npm ci --prefix "$web" --no-audit --no-fund
# Node.js looks for a script's packages only in the folders that hold the script.
ln -sfn "../../$web/node_modules" tests/web/node_modules
export PATH=$PWD/$web/node_modules/.bin:$PATH
if [[ ${1:-} == bench ]]; then
    exec node tests/web/bench.js "${@:2}"
fi

prettier --config "$web/package.json" --check "$web" tests/web game/packaging/web/*.js
tsc --project "$web"
tsc --project "$web/page"
tsc --project "$web/worklet"
eslint --config "$web/eslint.config.js" "$web" tests/web
sysroot=$(em-config CACHE)/sysroot
printf '%s\0' "$web"/{.,sqlite,worklet,packer}/*.cpp engine/*/*_web.cpp |
    xargs -0 -P "$(nproc)" -I FILE clang-tidy-22 -quiet FILE -- \
    --target=wasm32-unknown-emscripten --sysroot="$sysroot" -isystem "$sysroot/include/compat" -std=c++20 -I. \
    -isystem build/web/game/packaging/web/libraries/include -isystem build/sources/fmtlib/include \
    -isystem build/sources/sqlitecpp/sqlite3 -DHOPSTONE_VERSION='""'

# The tests play in real time, so they take turns.
node --test --test-concurrency=1 --test-timeout=900000 --test-force-exit "$@" tests/web/*.test.js
echo "The screenshots are in build/web/shots."
