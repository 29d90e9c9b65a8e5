#!/usr/bin/env bash
# Makes the portable archive in build/packages, from the build in build/play.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../../.."
source game/packaging/carry.sh

# A graphics driver loads these too, and may need them newer than a carried copy would be.
readonly displays_own='^(ld-linux.*|lib(c|m|dl|rt|pthread|resolv|stdc\+\+|gcc_s|z|zstd|expat|ffi|X11|X11-xcb|xcb|Xau|Xdmcp|Xext|drm|gbm|wayland-client|wayland-server))\.so'
name=hopstone-$(version_in build/play)-linux-$(uname -m)
readonly staged=build/play/staged/$name
readonly assets=$staged/share/hopstone

# carry_needs_of FILE
carry_needs_of() {
    local library source package
    for library in $(patchelf --print-needed "$1" | grep -vE "$displays_own"); do
        [[ ! -f $staged/lib/$library ]] || continue
        source=$(ldd "$1" | awk -v name="$library" '$1 == name { print $3 }')
        cp "$source" "$staged/lib/$library"
        # shellcheck disable=SC2016 # The loader expands it.
        patchelf --set-rpath '$ORIGIN' "$staged/lib/$library"
        package=$(dpkg -S "*/$library" | head -1)
        carry_licence "$assets" "${package%%:*}"
        carry_needs_of "$source"
    done
}

rm -rf "$staged"
cmake --install build/play --strip --prefix "$PWD/$staged" >/dev/null
mkdir -p "$staged/lib" build/packages
for program in hopstone hopstone-board; do
    carry_needs_of "build/play/bin/$program"
    # shellcheck disable=SC2016
    patchelf --set-rpath '$ORIGIN/../lib' "$staged/bin/$program"
done
ln -s bin/hopstone "$staged/hopstone"

carry_fonts "$assets"
for package in libglm-dev libcli11-dev nlohmann-json3-dev libstb-dev libutfcpp-dev libsqlitecpp-dev libqrcodegencpp-dev; do
    carry_licence "$assets" "$package"
done
carry_common_licences "$assets"
cp LICENSE "$assets/licences/Hopstone.txt"
tar -C "$staged/.." --owner=0 --group=0 -czf "build/packages/$name-portable.tar.gz" "$name"
