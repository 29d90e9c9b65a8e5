#!/usr/bin/env bash
# Renders each tune and a simulated player's run, measures them with ffmpeg, and draws them into build/listen.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

declare -r film=${1:?give the path of hopstone_film} out=build/listen
mkdir -p "$out"
"$film" tunes "$out"
"$film" sound "$out" J000007 0 93

for raw in "$out"/*.f32; do
    stem=${raw%.f32}
    ffmpeg -nostdin -loglevel error -y -f f32le -ar 44100 -ac 2 -i "$raw" "$stem.flac"
    rm "$raw"
    ffmpeg -nostdin -loglevel error -y -i "$stem.flac" -lavfi showspectrumpic=s=1024x512 "$stem-spectrum.png"
    printf '%-8s' "$(basename "$stem")"
    ffmpeg -nostdin -nostats -i "$stem.flac" -af ebur128=peak=true:framelog=verbose -f null - 2>&1 |
        awk '$1 == "I:" { printf " %s LUFS,", $2 } $1 == "Peak:" { printf " true peak %s dB\n", $2 }'
done
