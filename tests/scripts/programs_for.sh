#!/usr/bin/env bash
# Prints the targets that hold the tests which ctest's options choose, so that no others need be built.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

# build/dev/test_programs.txt has a line for each test file: its program's label, and its path.
readonly programs=build/dev/test_programs.txt

# labels_of_tests PATTERN
labels_of_tests() {
    local label file
    while read -r label file; do
        if tr -d '\n' <"$file" | grep -oE 'TEST(_[A-Z_]+)?\(\w+, *\w+' | sed -E 's/.*\((\w+), */\1./' | grep -E -- "$1" >/dev/null; then
            echo "$label"
        fi
    done <"$programs"
}

labels=
# The names of a suite's instances have slashes, and are known only once they are built.
if [[ ${1:-} == -R && ${2:-/} != *[/^$]* && $2 != *Golden* ]]; then
    labels=$(labels_of_tests "$2")
elif [[ ${1:-} == -L ]]; then
    labels=$(cut -d' ' -f1 "$programs" | grep -E -- "${2:-}" || true)
fi
if [[ -n $labels ]]; then
    sort -u <<<"$labels" | sed 's/$/_tests/'
else
    echo all
fi
