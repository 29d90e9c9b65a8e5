// The clipboard. Where the browser refuses it, as on a site without https, the player gets a box instead.

import { element } from "./elements.js";
import { words } from "./words.js";

const dialog = element("clipboard", HTMLDialogElement);
const box = element("clipboard-text", HTMLTextAreaElement);

/**
 * @param {string} note
 * @param {string} text
 * @returns {Promise<string>}
 */
function showBox(note, text) {
    element("clipboard-note", HTMLParagraphElement).textContent = note;
    element("clipboard-done", HTMLButtonElement).textContent = words.done;
    box.value = text;
    dialog.showModal();
    box.select();
    return new Promise((resolve) => {
        dialog.onclose = () => {
            resolve(box.value);
        };
    });
}

/** @param {string} text */
export async function copy(text) {
    try {
        await navigator.clipboard.writeText(text);
    } catch {
        await showBox(words.copy, text);
    }
}

export async function askForPaste() {
    try {
        return await navigator.clipboard.readText();
    } catch {
        return showBox(words.paste, "");
    }
}

/** @param {(text: string) => void} take */
export function listenForPaste(take) {
    addEventListener("paste", (event) => {
        if (!dialog.open) {
            event.preventDefault();
            take(event.clipboardData?.getData("text") ?? "");
        }
    });
}
