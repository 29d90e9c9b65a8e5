#!/usr/bin/env bash
# Records what a released program answers to each line of cases.txt, for tests/game/shell/commands/released_test.cpp.
#
#   record_answers.sh PROGRAM [FOLDER]    FOLDER is that release's fixtures (default: tests/fixtures/a8abc13)
set -euo pipefail

if (($# < 1)) || [[ ! -f $1 || ! -x $1 ]]; then
    echo "usage: $0 RELEASED_PROGRAM [FOLDER]" >&2
    exit 2
fi
program=$(realpath "$1")
folder=$(realpath "${2:-$(dirname "${BASH_SOURCE[0]}")/../fixtures/a8abc13}")
scratch=$(mktemp -d)
readonly program folder scratch
trap 'rm -rf "$scratch"' EXIT

mkdir "$scratch/bin"
ln -s "$program" "$scratch/bin/hopstone"

while read -r name command; do
    [[ -n $name && $name != '#'* ]] || continue
    home=$scratch/cases/$name
    mkdir -p "$home"
    cp -r "$folder"/*/ "$home"
    status=0
    env -i -C "$home" HOME="$home" PATH="$scratch/bin:/usr/bin:/bin" SDL_AUDIODRIVER=dummy \
        timeout 60 bash -o pipefail -c "$command" </dev/null >"$scratch/out" 2>"$scratch/err" || status=$?
    if ((status > 2)); then
        echo "$name: status $status, so it crashed, took a minute or is misspelt: $(<"$scratch/err")" >&2
        exit 1
    fi
    echo "== $name $status"
    if ((status == 2)); then
        # Shown, so that whoever adds a case can see that it is refused for the reason meant.
        echo "$name: $(<"$scratch/err")" >&2
    else
        cat "$scratch/out"
    fi
done <"$folder/cases.txt" >"$scratch/answers.txt"

cp "$scratch/answers.txt" "$folder/answers.txt"
