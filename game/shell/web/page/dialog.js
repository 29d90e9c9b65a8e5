// The page's own questions, over the game.

import { element } from "./elements.js";

const dialog = element("dialog", HTMLDialogElement);
export const textBox = element("dialog-text", HTMLTextAreaElement);

/** The second click of a double click was meant for the game's button. */
const doubleClickMs = 350;

export function isDialogOpen() {
    return dialog.open;
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => void} act
 */
export function makeButton(label, act) {
    return Object.assign(document.createElement("button"), { textContent: label, onclick: act });
}

/**
 * Gives the label of the button that closed it, or nothing. The answer comes within that button's click, so what
 * follows may do what a browser allows only after a press.
 * @param {string} note
 * @param {string[]} labels
 * @param {string} [text] For a box, which is otherwise left out.
 * @returns {Promise<string | undefined>}
 */
export function ask(note, labels, text) {
    // An earlier question is left unanswered.
    dialog.dispatchEvent(new Event("cancel"));
    element("dialog-note", HTMLParagraphElement).textContent = note;
    textBox.hidden = text === undefined;
    textBox.value = text ?? "";
    const openedAt = performance.now();
    return new Promise((resolve) => {
        const close = (/** @type {string | undefined} */ label) => {
            dialog.close();
            resolve(label);
        };
        const buttons = labels.map((label) =>
            makeButton(label, (event) => {
                if (event.timeStamp - openedAt > doubleClickMs) {
                    close(label);
                }
            }),
        );
        element("dialog-buttons", HTMLDivElement).replaceChildren(...buttons);
        dialog.oncancel = () => {
            close(undefined);
        };
        dialog.showModal();
        textBox.select();
    });
}
