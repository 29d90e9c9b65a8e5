#!/usr/bin/env bash
# fuzz.sh SECONDS: fuzzes each reader for that long. What it learns and finds stays in build/fuzz.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

declare -ri seconds=$1
# Short replays, since each one that parses is verified.
declare -rA samples=([course]="assets/courses/*.toml" [replay]="tests/fixtures/short/*.hopreplay"
    [settings]="tests/fixtures/settings-*.toml" [challenge]="tests/fixtures/challenge-*.txt"
    [shared]="tests/fixtures/course-code-*" [editor]="assets/courses/[01]*.toml")

for reader in course replay settings challenge shared editor; do
    corpus=build/fuzz/corpus/$reader
    mkdir -p "$corpus"
    compgen -G "${samples[$reader]}" | xargs cp -t "$corpus"
    # With room for the longest sample to grow.
    longest=$(find "$corpus" -type f -printf '%s\n' | sort -n | tail -1)
    echo "Fuzzing the $reader reader for $seconds s"
    HOPSTONE_READER=$reader build/fuzz/bin/hopstone_fuzz "$corpus" -max_total_time="$seconds" \
        -max_len=$((longest + 4000)) -timeout=60 -verbosity=0 -print_final_stats=1 \
        -artifact_prefix="build/fuzz/$reader-" 2>&1 | tee "build/fuzz/$reader.log"
done

# A true replay has been all the way through verify.
grep -q "of which [1-9][0-9]* were true" build/fuzz/replay.log
