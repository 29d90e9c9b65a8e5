// What covers the game while it loads, and when it cannot run.

import { element } from "./elements.js";

const veil = element("veil", HTMLDivElement);
const progress = element("progress", HTMLProgressElement);
const reload = element("reload", HTMLButtonElement);
reload.addEventListener("click", () => {
    location.reload();
});

/** @param {number} part From 0 to 1. */
export function showProgress(part) {
    if (part - progress.value > 0.04) {
        progress.value = part;
    }
}

/**
 * @param {string} message
 * @param {string} [button] The label of one that loads the page again.
 */
export function showMessage(message, button = "") {
    veil.hidden = false;
    veil.classList.remove("bare");
    progress.hidden = true;
    element("message", HTMLParagraphElement).textContent = message;
    reload.textContent = button;
    reload.hidden = button === "";
}

export function liftVeil() {
    if (!veil.hidden) {
        veil.hidden = true;
    }
}
