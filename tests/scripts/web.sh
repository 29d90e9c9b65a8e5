#!/usr/bin/env bash
# Checks the browser game's own code, and drives the site in Chromium and WebKit. With "bench", measures it instead.
# Emscripten and its Node.js must be on the PATH.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

[[ node_modules -nt package-lock.json ]] || npm ci --no-audit --no-fund
if [[ ${1:-} == bench ]]; then
    exec node tests/web/bench.js "${@:2}"
fi

npx prettier --check ports/web tests/web eslint.config.js
npx tsc --project ports/web
npx tsc --project ports/web/page
npx eslint ports/web tests/web
sysroot=$(em-config CACHE)/sysroot
printf '%s\0' game/page/*.cpp engine/*/*_web.cpp | xargs -0 -P "$(nproc)" -I FILE clang-tidy-16 -quiet FILE -- \
    --target=wasm32-unknown-emscripten --sysroot="$sysroot" -isystem "$sysroot/include/compat" -std=c++20 -I. \
    -isystem build/web/ports/web/libraries/include -DHOPSTONE_VERSION='""'

# The tests play in real time, so they take turns.
node --test --test-concurrency=1 --test-timeout=900000 --test-force-exit "$@" tests/web/*.test.js
echo "The screenshots are in build/web/shots."
