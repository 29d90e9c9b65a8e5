// One phone has several stores: its browser's, each app's built-in browser's, and a home-screen app's. A bar says so
// where it matters, and offers the ways across. It does not stand in the way of a first jump.

import { isInAppBrowser, isIosHomeScreenApp } from "./browser_kind.js";
import { copy } from "./clipboard.js";
import { makeButton } from "./dialog.js";
import { element } from "./elements.js";
import { onGameEvent } from "./events.js";
import { words } from "./words.js";

const bar = element("carry-over", HTMLElement);
const note = element("carry-over-note", HTMLParagraphElement);

const dismissedKey = "hopstone carry-over dismissed";

function wasDismissed() {
    try {
        return localStorage.getItem(dismissedKey) !== null;
    } catch {
        return false;
    }
}

function dismiss() {
    bar.hidden = true;
    try {
        localStorage.setItem(dismissedKey, "yes");
    } catch (error) {
        console.info(error);
    }
}

/**
 * @param {string} text
 * @param {HTMLButtonElement[]} buttons
 */
function show(text, buttons) {
    note.textContent = text;
    element("carry-over-buttons", HTMLDivElement).replaceChildren(...buttons, makeButton(words.playHere, dismiss));
    bar.hidden = false;
    onGameEvent(["launch", "imported", "board_joined"], () => (bar.hidden = true));
}

async function copyAddress() {
    if (await copy(location.href)) {
        note.textContent = words.addressCopied;
    }
}

/**
 * @param {boolean} hasData Whether the game has been opened here before.
 * @param {{exportData: () => void, pickFile: () => void, paste: () => void}} actions
 */
export function offerCarryOver(hasData, actions) {
    if (wasDismissed()) {
        return;
    }
    if (isInAppBrowser) {
        const copyButton = makeButton(words.copyAddress, () => void copyAddress());
        if (hasData) {
            show(`${words.inApp} ${words.howToCarry}`, [copyButton, makeButton(words.export, actions.exportData)]);
        } else {
            show(words.inApp, [copyButton]);
        }
    } else if (isIosHomeScreenApp && !hasData) {
        show(words.onHomeScreen, [
            makeButton(words.import, actions.pickFile),
            makeButton(words.pasteLink, actions.paste),
        ]);
    }
}

/** Asks the browser not to clear the data, once there is some to lose. Firefox puts the question to the player. */
export function askToPersistWhenNeeded() {
    const stopListening = onGameEvent(["over", "imported", "board_joined", "edit"], () => {
        stopListening();
        // A site without https has no storage manager.
        if ("storage" in navigator && "persist" in navigator.storage) {
            navigator.storage.persist().catch(console.info);
        }
    });
}
