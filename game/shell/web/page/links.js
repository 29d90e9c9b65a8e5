// The link that the page was opened with.

import { onGameEvent } from "./events.js";

function isBoardLink() {
    return /^#(invite|device)(=|%3D)/i.test(location.hash);
}

function clearLink() {
    history.replaceState(null, "", location.pathname + location.search);
}

/**
 * A race's link leaves the address at once, so that a reload does not begin it again. A board's stays until it has
 * been used, so that it outlasts a reload, and goes along with an app's "Open in browser".
 * @param {(link: string) => void} follow
 */
export function followLinks(follow) {
    const followAddress = () => {
        if (location.hash.length > 1) {
            follow(location.href);
            if (!isBoardLink()) {
                clearLink();
            }
        }
    };
    onGameEvent(["board_joined", "board_known"], clearLink);
    addEventListener("hashchange", followAddress);
    followAddress();
}
