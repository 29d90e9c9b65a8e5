#!/usr/bin/env bash
# Films a few jumps of a simulated player, and makes docs/hopstone.gif of them.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

declare -ri seed=7 first_platform=23 last_platform=26
frames=$(mktemp -d)
trap 'rm -rf "$frames"' EXIT

build/bench/bin/hopstone_film run "$frames" "$seed" "$first_platform" "$last_platform"
# One palette for every frame, so that what stands still is stored once.
convert "$frames"/*0-frame.png -append +dither -colors 255 -unique-colors "$frames/palette.gif"
convert -delay 4 -loop 0 "$frames"/*.png +dither -remap "$frames/palette.gif" "$frames/all.gif"
gifsicle -O3 --lossy=35 "$frames/all.gif" -o docs/hopstone.gif
du -h docs/hopstone.gif
