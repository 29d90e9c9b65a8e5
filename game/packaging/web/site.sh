#!/usr/bin/env bash
# Makes build/web/site of the compiled game and the page. Every file that may be cached has a hash in its path.
set -euo pipefail
shopt -s inherit_errexit
cd "$(dirname "${BASH_SOURCE[0]}")/../../.."

# shellcheck source=game/packaging/carry.sh
source game/packaging/carry.sh
# shellcheck source=game/packaging/web/languages.sh
source game/packaging/web/languages.sh

readonly site=build/web/site.part
readonly files=$site/files
rm -rf "$site"
mkdir -p "$files"

hash_of() {
    cat "$@" | sha256sum | cut -c1-12
}

# pack_font TTF WOFF2 moves the one to the other.
pack_font() {
    woff2_compress "$1" &>/dev/null
    mv "${1%.ttf}.woff2" "$2"
    rm "$1"
}

# cut_font NAME ENDING OPTION... prints the name of a part of the fallback font, as ttf or woff2.
cut_font() {
    hb-subset "$site/fonts/fallback.ttf" --no-hinting --output-file="$site/cut.ttf" "${@:3}"
    local -r name=$1-$(hash_of "$site/cut.ttf").$2
    if [[ $2 == ttf ]]; then
        mv "$site/cut.ttf" "$site/fonts/$name"
    else
        pack_font "$site/cut.ttf" "$site/fonts/$name"
    fi
    echo "$name"
}

carry_fonts "$site"
# The game sets these a letter at a time, so it has no use for their kerning.
for font in regular bold; do
    hb-subset "$site/fonts/$font.ttf" --unicodes='*' --no-hinting --layout-features-=kern --output-file="$site/cut.ttf"
    pack_font "$site/cut.ttf" "$files/$font.woff2"
    rm "$site/fonts/$font.ttf"
done
add_languages "$files"
# This large one is left unpacked, to keep the build short. Only a name in Chinese needs it.
chinese_font=$(cut_font chinese ttf --unicodes=2E80-9FFF,FF00-FFEF)
rm "$site/fonts/fallback.ttf"

for package in libglm-dev libfmt-dev libtomlplusplus-dev nlohmann-json3-dev libstb-dev libutfcpp-dev; do
    carry_licence "$site" "$package"
done
for package in harfbuzz fribidi sqlitecpp libunibreak qr-code-generator; do
    cp "build/sources/$package/debian/copyright" "$site/licences/$package.txt"
done
emscripten=$(em-config EMSCRIPTEN_ROOT)
cat "$emscripten"/{LICENSE,system/lib/libc/musl/COPYRIGHT,system/lib/libcxx/LICENSE.TXT} >"$site/licences/emscripten.txt"
carry_common_licences "$site"
cp LICENSE "$site/licences/hopstone.txt"

# Each level of imports would cost a round trip, so the page's scripts are joined. They are left classic scripts, which
# Chromium compiles once, when they are kept for playing offline. Modules are compiled again at the second visit.
mkdir "$site/scripts"
cp game/shell/web/page/*.js "$site/scripts"
mv "$files/catalogue.js" "$site/scripts"
readonly classic=(--format=iife --minify-whitespace --charset=utf8 --log-level=warning)
esbuild "$site"/scripts/{start,helper_worker,letter_worker,io_worker}.js --bundle "${classic[@]}" --outdir="$files" \
    --define:import.meta.url=scriptAddress \
    --banner:js='"use strict"; const scriptAddress = self.document?.currentScript.src ?? location.href;'
esbuild game/shell/web/worklet/processor.js "${classic[@]}" --outfile="$files/sound_worklet.js"
esbuild build/web/bin/game.mjs "${classic[@]}" --outfile="$files/game.js" --global-name=compiledGame \
    --define:import.meta.url=location.href --banner:js='"use strict";'
rm -r "$site/scripts"
cp game/shell/web/page/{boot.js,manifest.json} build/web/bin/{game,mixer}.wasm assets/icon.svg "$files"
# With this line, Chromium compiles a script's functions on another thread as it loads, and not each at its first call.
sed -i '1i //# allFunctionsCalledOnLoad' "$files"/{game,start}.js
for size in 192 512; do
    rsvg-convert --width "$size" assets/icon.svg -o "$files/icon-$size.png"
done
sed "s/@CHINESE_FONT@/$chinese_font/" game/shell/web/page/page.css >"$files/page.css"

# Most apps show a link's picture only if the page gives its whole address.
address=${HOPSTONE_SITE_URL:+${HOPSTONE_SITE_URL%/}/}
if [[ -n $address && ! $address =~ ^https?://[[:alnum:]._~:/%-]+$ ]]; then
    echo "HOPSTONE_SITE_URL must be an address like https://example.org/hopstone/" >&2
    exit 2
fi
version=v-$(hash_of "$files"/*.* "$files"/languages/* game/shell/web/{index.html,worker.js})
names=$(cd "$files" && echo *.*)
for file in index.html 404.html worker.js; do
    sed "s|@ADDRESS@|$address|; s/@VERSION@/$version/; s/@FILES@/$names/; s/@BYTES@/$(stat -c %s "$files/game.wasm")/" "game/shell/web/$file" >"$site/$file"
done
for key in tooOld notLoaded needsScript noSuchPage; do
    sed -i "s|@$key@|$(in_every_language "$key")|" "$site"/{index,404}.html
done
cp game/shell/web/preview.jpg "$site"
mv "$files" "$site/$version"
# A board sends these to the browsers that take them. They are slow to make, so the last site's are used again.
for file in "$site/$version"/{*.{wasm,js,css},languages/*}; do
    earlier=build/web/site/${file#"$site"/}
    if cmp -s "$file" "$earlier"; then
        cp "$earlier.br" "$file.br"
    else
        brotli "$file"
    fi
done
rm -rf build/web/site
mv "$site" build/web/site

rm -f build/web/hopstone-web.zip
(cd build/web/site && zip -q -r ../hopstone-web.zip . -x '*.br')
