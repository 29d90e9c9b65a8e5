// Gives a file to the player. Most browsers inside other apps ignore a download without saying so, and so a phone
// offers its share sheet too.

import { isInAppBrowser } from "./browser_kind.js";
import { ask } from "./dialog.js";
import { words } from "./words.js";

/** @typedef {"shared" | "download_begun" | "none"} Delivery */

/** Time for the player to answer the browser's question of where to save it. */
const downloadLifeMs = 10 * 60 * 1000;

/**
 * @param {File} file
 * @returns {Delivery}
 */
function download(file) {
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: file.name }).click();
    setTimeout(() => {
        URL.revokeObjectURL(href);
    }, downloadLifeMs);
    return "download_begun";
}

/**
 * @param {File} file
 * @returns {Promise<Delivery>}
 */
async function share(file) {
    try {
        await navigator.share({ files: [file] });
        return "shared";
    } catch (error) {
        // Chrome shares only the kinds of file that it knows.
        const wasCalledOff = error instanceof DOMException && error.name === "AbortError";
        return wasCalledOff ? "none" : download(file);
    }
}

/**
 * @param {File} file
 * @returns {Promise<Delivery>}
 */
export async function deliver(file) {
    const isPhone = isInAppBrowser || matchMedia("(pointer: coarse)").matches;
    const canShare = isPhone && "canShare" in navigator && navigator.canShare({ files: [file] });
    if (!canShare && !isInAppBrowser) {
        return download(file);
    }
    // The sheet opens only just after a press, and the file may have taken long to make.
    const answer = await (canShare
        ? ask(file.name, [words.share, words.download, words.cancel])
        : ask(words.mayNotDownload, [words.download, words.cancel]));
    if (answer === words.share) {
        return share(file);
    }
    return answer === words.download ? download(file) : "none";
}
