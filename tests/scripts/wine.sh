#!/usr/bin/env bash
# Tests the Windows build under Wine.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

readonly root=$PWD linux=$PWD/build/dev/bin/hopstone
export WINEPREFIX=$root/build/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree=;mshtml=;winemenubuilder.exe=" LANG=C.UTF-8
unset LC_ALL DISPLAY WAYLAND_DISPLAY
scratch=$(mktemp -d)
servers=()
trap 'wineserver -k || true; kill "${servers[@]}" 2>/dev/null || true; rm -rf "$scratch"' EXIT

# check WHAT COMMAND...
check() {
    "${@:2}" || { echo "FAILED: $1" >&2 && exit 1; }
    echo "ok: $1"
}

# await WHAT COMMAND...
await() {
    for _ in {1..900}; do
        "${@:2}" >/dev/null 2>&1 && return
        sleep 0.1
    done
    echo "FAILED: gave up waiting for $1" >&2
    exit 1
}

open_desktop() {
    Xvfb -displayfd 1 -screen 0 1280x800x24 -nolisten tcp >"$scratch/display" 2>/dev/null &
    servers+=($!)
    await Xvfb test -s "$scratch/display"
    DISPLAY=:$(cat "$scratch/display")
    export DISPLAY
    openbox --sm-disable >/dev/null 2>&1 &
    servers+=($!)
}

# The tests of the commands run on Linux, and start this in place of the program. They give it no environment.
write_stand_in() {
    printf '#!/usr/bin/env bash\nexport WINEPREFIX=%q WINEDEBUG=-all LANG=C.UTF-8\nexec wine %q "$@"\n' \
        "$WINEPREFIX" "$root/build/windows/staged/Hopstone/hopstone.com" >build/windows/under-wine
    chmod +x build/windows/under-wine
}

test_rules_store_and_commands() {
    # Windows lets no copy of the game replace a store that another has open. It says that it cannot save.
    wine build/windows/windows_tests.exe --gtest_brief=1 --gtest_filter=-DamagedStore.MendedByOneCopy*
    write_stand_in
    # Those left out are of Linux's own folders, devices and displays.
    # So are the recorded answers that only read arguments, or that print the same runs in another form.
    HOPSTONE_UNDER_TEST=$root/build/windows/under-wine build/dev/bin/commands_tests --gtest_brief=1 \
        --gtest_filter='-*Linux*:*xdg*:*/refuses_*:*/takes_*:*/tampered_*:*/scores_*_json:*/scores_*_csv:*/import_scores_*'
}

# logged COUNT EVENT
logged() {
    (($(grep -c "\"event\":\"$2\"" "$scratch/log") >= $1))
}

# hold SECONDS
hold() {
    xdotool mousedown 1 sleep "$1" mouseup 1
}

# One landing and a miss, on seed 7.
play_a_run() {
    SDL_AUDIODRIVER=dummy wine "$1" --seed 7 --size 640x480 --log "$scratch/log" &
    await "the first frame" logged 1 ready
    xdotool search --sync --onlyvisible --name '^Hopstone$' windowactivate --sync mousemove --window %1 20 260
    hold 0.7
    await "the landing" logged 2 ready
    # Hops to the edge, and over it.
    for _ in {1..20}; do
        logged 1 miss || { hold 0.1 && sleep 1.2; }
    done
    await "the result" logged 1 over
    import -window root build/windows/played.png
    xdotool key alt+F4
    wait $!
}

# place_of CONTROL prints the middle of a control of the latest screen, and fails if there is none.
place_of() {
    jq -ser --arg id "$1" 'map(select(.event == "screen"))[-1].controls[] | select(.id == $id).box
        | "\(.[0] + .[2] / 2 | floor) \(.[1] + .[3] / 2 | floor)"' "$scratch/log"
}

# use CONTROL
use() {
    local x y
    await "the control '$1'" place_of "$1"
    # A screen ignores a click that could be the second of a double click.
    sleep 0.7
    read -r x y < <(place_of "$1")
    xdotool search --onlyvisible --name '^Hopstone$' windowactivate --sync mousemove --window %1 "$x" "$y" click 1
}

# fetch URL [OPTION...]
fetch() {
    curl --silent --show-error --fail --noproxy '*' --max-time 30 "$@"
}

# is_closed URL
is_closed() {
    local -r could_not_connect=7
    fetch "$1" >/dev/null
    (($? == could_not_connect))
}

# host_room COUNT presses Host on the Together screen, and joins as a guest. COUNT is how many rooms that makes.
# It sets site, room and token.
host_room() {
    use host
    await "the room" logged "$1" room_joined
    local -r link=$(jq -sr 'map(select(.event == "room_joined"))[-1].link' "$scratch/log")
    site=${link%#*}
    room=${site}api/v1/rooms/${link##*=}
    token=$(fetch "$room/guests" --json '{"name": "Ｇuest 跳"}' | jq -r .token)
}

# as_guest ROUTE [OPTION...]
as_guest() {
    fetch "$room/$1" --oauth2-bearer "$token" "${@:2}"
}

# events_hold FILTER
events_hold() {
    as_guest 'events?after=0' | jq -e "any(.events[]; $1)" >/dev/null
}

# test_room PROGRAM
test_room() {
    local site room token
    : >"$scratch/log"
    HOPSTONE_LISTEN=127.0.0.1 SDL_AUDIODRIVER=dummy wine "$1" --size 800x450 --max-fps 20 --log "$scratch/log" \
        --data-dir "$scratch/host" &
    local -r game=$!
    use together
    host_room 1
    local -r wasm=$(cd build/web/site && echo v-*/game.wasm)
    check "a guest gets the page" grep -q "${wasm%/*}" <(fetch "$site")
    check "and the browser game" cmp "build/web/site/$wasm" <(fetch "$site$wasm")
    check "compressed too" cmp "build/web/site/$wasm" <(fetch "$site$wasm" -H 'Accept-Encoding: gzip' | gunzip)
    check "but no board" grep -q 404 <(fetch "${site}api/v1/scores" 2>&1)
    check "a name is taken in any case or width" grep -q 409 <(fetch "$room/guests" --json '{"name": "guest 跳"}' 2>&1)

    use start
    await "the round" logged 1 room_round
    hold 0.5
    as_guest jumps --json '{"round": 1, "wait_ms": 0, "hold_ms": 300}' >/dev/null
    await "the flight" logged 1 room_flown
    check "a round has both jumps" events_hold '.type == "flown" and ([.jumps[] | select(.hold_ms > 0).id] == [1, 2])'
    use options
    use leave
    await "the question" grep -q '"name":"choice"' "$scratch/log"
    use leave
    await "the port to close with the room" is_closed "$site"

    host_room 2
    local -r latest=$(as_guest 'events?after=0' | jq '.events[-1].n')
    (sleep 1 && kill -KILL "$game") &
    check "a killed game's guests are told" grep -q '"reason":"stopped"' <(as_guest "events?after=$latest")
    await "the port to close with the game" is_closed "$site"
    echo "ok: the port closes with the room, and with a game that is killed"
}

test_installed_game() {
    local -r folder='C:\游戏 跳一跳' installed="$WINEPREFIX/drive_c/游戏 跳一跳"
    local -r profile=$WINEPREFIX/drive_c/users/$(id -un)/AppData/Roaming
    local -r data=$profile/hopstone shortcut="$profile/Microsoft/Windows/Start Menu/Programs/Hopstone.lnk"
    rm -rf "$data" "$installed"
    # NSIS takes the rest of the line as the folder, with no quotes.
    # shellcheck disable=SC2086
    wine build/packages/hopstone-*-windows-setup.exe /S /D=$folder
    check "a Start menu entry" test -f "$shortcut"
    check "the replay file type" wine reg query 'HKCU\Software\Classes\.hopreplay' /ve

    play_a_run "$installed/hopstone.exe"
    head -1 "$scratch/log"
    local -r score=$(jq 'select(.event == "over").score' "$scratch/log")
    check "a score" test "$score" -gt 0
    check "the score is kept, and pipes" test "$(wine "$installed/hopstone.exe" scores --json | jq '.[0].score')" = "$score"
    test_travel "$installed/hopstone.com" "$data"
    test_room "$installed/hopstone.exe"

    wine "$installed/uninstall.exe" /S
    await "the uninstaller" test ! -e "$installed" -a ! -e "$shortcut"
    check "the scores outlast the uninstaller" test "$("$linux" scores --json --data-dir "$data" | jq '.[0].score')" = "$score"
}

# same_answer PROGRAM ARGUMENT...
same_answer() {
    wine "$1" "${@:2}" >"$scratch/windows" && "$linux" "${@:2}" | cmp - "$scratch/windows"
}

# test_travel PROGRAM WINDOWS_DATA_FOLDER
test_travel() {
    local -r from_linux="$scratch/存档" replay="$scratch/回放.hopreplay"
    cp -r tests/fixtures/a8abc13/data "$from_linux"
    chmod -R u+w "$from_linux"
    "$linux" goals --data-dir "$from_linux" >/dev/null
    local place
    for place in "$from_linux" "$2"; do
        "$linux" scores --json --data-dir "$place" >"$scratch/before"
        check "the same goals" same_answer "$1" goals --json --data-dir "$place"
        check "the same challenge" same_answer "$1" share 1 --data-dir "$place"
        cp "$scratch/windows" "$scratch/挑战.txt"
        check "it verifies on both" same_answer "$1" verify "$scratch/挑战.txt"
        wine "$1" export 1 "$replay" --data-dir "$place"
        "$linux" export 1 "$scratch/linux.hopreplay" --data-dir "$place"
        check "the same replay" cmp "$replay" "$scratch/linux.hopreplay"
        check "it verifies on both" same_answer "$1" verify "$replay"
        check "the same scores" same_answer "$1" scores --json --data-dir "$place"
        check "and unchanged" cmp "$scratch/before" "$scratch/windows"
    done
}

# The network is Windows' own here, and not libcurl.
test_board() {
    local -r board=$root/build/dev/bin/hopstone-board
    "$board" --port 0 --data-dir "$scratch/board" >"$scratch/greeting" &
    servers+=($!)
    await "the board" grep -q invite "$scratch/greeting"
    rm "$scratch/log"
    SDL_AUDIODRIVER=dummy wine build/windows/staged/Hopstone/hopstone.exe --size 640x480 --log "$scratch/log" \
        --data-dir "$scratch/member" --open "$("$board" link --data-dir "$scratch/board")" &
    await "the offer to join" logged 1 board_link
    xdotool search --sync --onlyvisible --name '^Hopstone$' windowactivate --sync sleep 2 type Ann
    xdotool key Return
    await "a table of the board" logged 1 board_table
    xdotool key alt+F4
    wait $!
    check "it has joined a board" grep -q Ann <("$board" players --data-dir "$scratch/board")
}

# As after a double-click, it has nowhere to print.
test_message_box() {
    wine start /unix build/windows/hopstone.exe --course absent.toml
    await "the message box" xdotool search --onlyvisible --name 'Hopstone cannot start'
    echo "ok: a message box"
    xdotool search --name 'Hopstone cannot start' windowactivate --sync
    xdotool key Return
}

open_desktop
[[ -f $WINEPREFIX/system.reg ]] || { wineboot --init >/dev/null 2>&1 && wineserver -w; }
wineserver --persistent
wine build/windows/hopstone_golden.exe tests/fixtures
check "the zip is under 20 MB" test "$(cat build/packages/hopstone-*-windows.zip | wc -c)" -lt 20000000
test_installed_game
test_board
test_message_box
# Last, since a program with no display leaves Wine without one.
test_rules_store_and_commands
