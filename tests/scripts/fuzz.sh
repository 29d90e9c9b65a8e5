#!/usr/bin/env bash
# fuzz.sh SECONDS [READER]: fuzzes each reader for that long. What it learns and finds stays in build/fuzz.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

declare -ri seconds=$1
# Short replays, since each one that parses is verified.
declare -rA samples=([course]="assets/courses/*.toml" [replay]="tests/fixtures/short/*.hopreplay"
    [settings]="tests/fixtures/settings-*.toml" [challenge]="tests/fixtures/challenge-*.txt"
    [shared]="tests/fixtures/course-code-*" [editor]="assets/courses/[01]*.toml"
    [request]="build/fuzz/requests/*" [answer]="tests/fixtures/board-1.toml"
    [room]="tests/fixtures/short/room-requests.txt" [events]="tests/fixtures/short/room-events.json")

# request NAME LINE writes a sample for the board, with its body from stdin.
request() {
    { printf '%s\nx-real-ip:192.0.2.1\n' "$2" && cat; } >"build/fuzz/requests/$1"
}

mkdir -p build/fuzz/requests build/fuzz/corpus/answer
request join "POST /api/v1/players" <<<'{"name": "Ann", "invite": "come in"}'
request rename "PUT /api/v1/me/name" <<<'{"name": "Zoë 小林"}'
request replay "POST /api/v1/runs" <tests/fixtures/short/rules-2.hopreplay
request challenge "POST /api/v1/runs?chosen=true" <tests/fixtures/challenge-1.txt
request scores "GET /api/v1/scores?table=daily&period=week&date=2027-03-14&fresh=true&limit=5&offset=0" </dev/null
for route in "GET runs/1" "GET me/runs" "POST me/devices" "POST me/token" "DELETE me"; do
    request "${route//[ \/]/-}" "${route/ / /api/v1/}" </dev/null
done
echo '{"scores":[{"rank":1,"name":"Ann","score":3,"run":1,"player":1,"platform":2,"fresh":true}],"id":1,"token":"a"}' \
    >build/fuzz/corpus/answer/reply
echo 'Join us: https://example.org/hop/#invite=come%20in.' >build/fuzz/corpus/answer/link

read -ra readers <<<"${2:-course replay settings challenge shared editor request answer room events}"
for reader in "${readers[@]}"; do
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

# A true replay has been all the way through verify, and on to the board.
[[ ${2:-replay} != replay ]] || grep -q "of which [1-9][0-9]* were true" build/fuzz/replay.log
[[ ${2:-request} != request ]] || grep -q "status 201" build/fuzz/request.log
