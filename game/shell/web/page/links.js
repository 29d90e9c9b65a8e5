// The link that the page was opened with.

import { onGameEvent } from "./events.js";

function isBoardLink() {
    return /^#(invite|device|room)(=|%3D)/i.test(location.hash);
}

function clearLink() {
    history.replaceState(history.state, "", location.pathname + location.search);
}

/**
 * A race's link leaves the address at once, so that a reload does not begin it again. A board's stays until it has
 * been used, so that it outlasts a reload, and goes along with an app's "Open in browser". A room's stays until the
 * guest leaves.
 * @param {(link: string) => void} follow
 * @param {() => void} noteAddress Is called when the link has left the address.
 */
export function followLinks(follow, noteAddress) {
    // Going through the history keeps the address, and must not follow its link again.
    let followed = "";
    const forget = () => {
        clearLink();
        noteAddress();
        followed = "";
    };
    const followAddress = () => {
        if (location.hash.length > 1 && location.hash !== followed) {
            followed = location.hash;
            follow(location.href);
            if (!isBoardLink()) {
                forget();
            }
        }
    };
    onGameEvent(["board_joined", "board_known", "room_left"], forget);
    addEventListener("hashchange", followAddress);
    followAddress();
}
