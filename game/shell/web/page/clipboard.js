// The clipboard. Where the browser refuses it, as on a site without https, the player gets a box instead.

import { ask, isDialogOpen, textBox } from "./dialog.js";
import { words } from "./words.js";

/** Gives whether the text has been copied. @param {string} text */
export async function copy(text) {
    try {
        await navigator.clipboard.writeText(text);
        return true;
    } catch {
        const player = { hasCopied: false };
        textBox.oncopy = textBox.oncut = () => {
            player.hasCopied = textBox.selectionEnd - textBox.selectionStart === textBox.value.length;
        };
        await ask(words.copy, [words.done], text);
        return player.hasCopied;
    }
}

export async function askForPaste() {
    try {
        return await navigator.clipboard.readText();
    } catch {
        await ask(words.paste, [words.done], "");
        return textBox.value;
    }
}

/**
 * @param {(text: string) => void} take
 * @param {() => boolean} isFields Whether the field that is being typed in takes a paste itself.
 */
export function listenForPaste(take, isFields) {
    addEventListener("paste", (event) => {
        if (!isDialogOpen() && !isFields()) {
            event.preventDefault();
            take(event.clipboardData?.getData("text") ?? "");
        }
    });
}
