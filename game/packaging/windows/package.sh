#!/usr/bin/env bash
# Makes the zip and the installer in build/packages, from the build in build/windows.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../../.."
source game/packaging/carry.sh

readonly staged=$PWD/build/windows/staged/Hopstone
readonly assets=$staged/share/hopstone
version=$(version_in build/windows)
readonly stem=$PWD/build/packages/hopstone-$version-windows

rm -rf "$staged" "$stem"*
cmake --install build/windows --prefix "$staged" >/dev/null
carry_fonts "$assets"
for package in libglm-dev libfmt-dev libtomlplusplus-dev libcli11-dev nlohmann-json3-dev libstb-dev libutfcpp-dev \
    python3-glad libz-mingw-w64-dev mingw-w64-common gcc-mingw-w64-base; do
    carry_licence "$assets" "$package"
done
for notice in build/sources/*/debian/copyright; do
    package=${notice#build/sources/}
    cp "$notice" "$assets/licences/${package%%/*}.txt"
done
carry_common_licences "$assets"

mkdir -p build/packages
(cd "$staged/.." && zip -q -r -9 "$stem.zip" Hopstone)
makensis -V2 -WX "-DVERSION=$version" "-DFILES=$staged" "-DICON=$PWD/build/windows/game/packaging/windows/hopstone.ico" \
    "-DOUTPUT=$stem-setup.exe" game/packaging/windows/installer.nsi
ls "$stem"*
