#!/usr/bin/env bash
# Builds with conda-forge's newest compiler, CMake and libraries, and runs the window and command tests on
# sdl2-compat, which is SDL3 behind SDL2's interface. Arguments go to ctest.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

if ! command -v micromamba >/dev/null; then
    echo "This needs micromamba on the PATH, to install 1.5 GB of tools from conda-forge: see https://mamba.readthedocs.io" >&2
    exit 1
fi

readonly tools=$PWD/build/newest-tools
if [[ ! -x $tools/bin/g++ ]]; then
    micromamba create -y -q -p "$tools" --override-channels -c conda-forge gxx cmake ninja pkg-config sdl2 sdl2_ttf fmt \
        glm sqlitecpp tomlplusplus cli11 nlohmann_json utfcpp epoxy harfbuzz fribidi fontconfig gtest gmock rapidcheck \
        xorg-libxtst xorg-libx11 xorg-xorgproto glib zlib expat libegl-devel libgl-devel \
        libcurl libmicrohttpd libsodium libutf8proc gnutls nettle libtasn1 p11-kit libidn2
fi

# conda-forge has no libunibreak, stb or qrcodegen, so the system's are linked in beside its own.
ln -sfn /usr/include/qrcodegen "$tools/include/qrcodegen"
ln -sf "$(pkg-config --variable=libdir qrcodegencpp)/libqrcodegencpp.a" "$tools/lib"
ln -sfn /usr/include/stb "$tools/include/stb"
ln -sf /usr/include/linebreak*.h "$tools/include"
find /usr/include -maxdepth 1 -name 'unibreak*.h' -exec ln -sf {} "$tools/include" \;
ln -sf "$(pkg-config --variable=libdir libunibreak)"/libunibreak.so* "$tools/lib"
printf 'Name: libunibreak\nDescription: from the system\nVersion: 1\nLibs: -L%s -lunibreak\n' "$tools/lib" \
    >"$tools/lib/pkgconfig/libunibreak.pc"

export PATH=$tools/bin:$PATH
cmake --preset play -B build/newest --log-level=WARNING -DBUILD_TESTING=ON -DHOPSTONE_WERROR=ON \
    -DCMAKE_C_COMPILER="$tools/bin/gcc" -DCMAKE_CXX_COMPILER="$tools/bin/g++" -DCMAKE_PREFIX_PATH="$tools" \
    -DCMAKE_BUILD_RPATH="$tools/lib"
cmake --build build/newest --parallel "$(nproc)" --target desktop_tests commands_tests hopstone_golden
micromamba list -p "$tools" | grep -E '^ *(gxx|cmake|fmt|sdl2|sdl3) '
build/newest/bin/hopstone_golden tests/fixtures
ctest --test-dir build/newest --label-regex 'desktop|commands' --output-on-failure --no-tests=error "$@"
