#!/usr/bin/env bash
# Films a few jumps of a simulated player, and makes docs/hopstone.gif of them. Then makes the still pictures.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

declare -r film=${1:?give the path of hopstone_film} seed=J000002
declare -ri first_platform=11 last_platform=14
frames=$(mktemp -d)
trap 'rm -rf "$frames"' EXIT

"$film" run "$frames" "$seed" "$first_platform" "$last_platform"
# One palette for every frame, so that what stands still is stored once.
convert "$frames"/*0-frame.png -append +dither -colors 255 -unique-colors "$frames/palette.gif"
convert -delay 4 -loop 0 "$frames"/*.png +dither -remap "$frames/palette.gif" "$frames/all.gif"
gifsicle -O3 --lossy=35 "$frames/all.gif" -o docs/hopstone.gif

"$film" lands "$frames"
montage "$frames"/land-*.png -tile 2x -geometry 720x405+0+0 -depth 8 -strip docs/lands.png

"$film" preview game/shell/web

"$film" screens "$frames" en 1280x720 100
convert "$frames"/*editor_with_a_route.png -depth 8 -strip docs/editor.png
du -h docs/hopstone.gif docs/lands.png docs/editor.png
