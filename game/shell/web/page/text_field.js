// A real input element, over the field that the game draws. The caret, the selection, the clipboard, undo, an input
// method and a phone's keyboard are then all the browser's own.

import { canvas, element } from "./elements.js";

export const input = element("typing", HTMLInputElement);

export class TextField {
    /** @type {import("./game.js").Field | undefined} */
    #shown;

    /** @param {import("./game.js").Send} send */
    constructor(send) {
        // This comes during a composition too, so the game has whatever is on show.
        input.addEventListener("input", () => {
            const caret = Array.from(input.value.slice(0, input.selectionEnd ?? 0)).length;
            send({ type: "whole_text", name: input.value, x: caret });
        });
    }

    /** Whether a paste is the element's to take, and not the game's. */
    takesPaste() {
        return this.#shown !== undefined && !this.#shown.readsPaste && document.activeElement === input;
    }

    /** @param {import("./game.js").Field | undefined} field */
    follow(field) {
        const before = this.#shown;
        this.#shown = field;
        if (!field) {
            if (before) {
                input.blur();
                input.hidden = true;
            }
            return;
        }
        this.#place(field);
        const isNew = field.label !== before?.label;
        if (isNew || (field.revision !== before.revision && field.text !== input.value)) {
            input.hidden = false;
            input.setAttribute("aria-label", field.label);
            input.value = field.text;
            input.focus({ preventScroll: true });
            input.setSelectionRange(field.isAllSelected ? 0 : input.value.length, input.value.length);
        }
    }

    /** @param {import("./game.js").Field} field */
    #place(field) {
        const length = (/** @type {number} */ pixels) => `${String((pixels * canvas.clientWidth) / canvas.width)}px`;
        Object.assign(input.style, {
            left: length(field.x),
            top: length(field.y),
            width: length(field.width),
            height: length(field.height),
            fontSize: length(field.textSize),
        });
    }
}
