#!/usr/bin/env bash
# The golden replays must play to the same bits whatever builds the game.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

# ./run test plays them under gcc at -O2, and ./run sanitize under clang.
declare -a builds=("clang++-16 -O0")
# ARM always has fused multiply-add. On x86 it must be asked for, and the processor must have it.
# Left to itself, clang fuses even at -O0, and gcc only when it optimises.
if grep -qw fma /proc/cpuinfo; then
    builds=("clang++-16 -O0 -mfma" "g++ -O2 -mfma")
fi

for build in "${builds[@]}"; do
    echo "$build"
    folder=build/bits/${build// /}
    cmake --preset unity -B "$folder" --log-level=ERROR -DBUILD_TESTING=ON -DCMAKE_CXX_COMPILER="${build%% *}" \
        -DHOPSTONE_UNOPTIMISED='^(engine_(data|os|work)|game_sim_calendar)' -DHOPSTONE_PRECOMPILE=ON \
        -DCMAKE_CXX_COMPILER_LAUNCHER=ccache -DCMAKE_CXX_FLAGS_RELEASE="${build#* }" >/dev/null
    cmake --build "$folder" --parallel "$(nproc)" --target hopstone_golden -- --quiet
    "$folder/bin/hopstone_golden" tests/fixtures
done
