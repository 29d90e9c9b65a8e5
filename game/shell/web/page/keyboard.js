// Keys, and typed text. Text comes through a field that nobody sees, which is what calls up a phone's
// keyboard and an input method.

import { canvas, element } from "./elements.js";
import { isKeptByBrowser, nameOf, positionOf } from "./keys.js";

const field = element("typing", HTMLInputElement);

/** Left in the field, since a phone reports Backspace only as the loss of something. */
const filler = "\u200b";

export class Keyboard {
    #isTyping = false;
    /** An input event says so itself only since Safari 16.4. */
    #isComposing = false;
    /** By position. A key is released under the name that it was pressed with. @type {Map<string, string>} */
    #names = new Map();

    /** @param {import("./game.js").Send} send */
    constructor(send) {
        this.send = send;
        addEventListener("keydown", (event) => {
            this.#strike(event);
        });
        addEventListener("keyup", (event) => {
            const position = positionOf(event);
            send({ type: "release", name: this.keyAt(position), position, time: event.timeStamp });
        });
        field.addEventListener("input", () => {
            this.#takeText();
        });
        field.addEventListener("compositionstart", () => {
            this.#isComposing = true;
        });
        field.addEventListener("compositionend", () => {
            this.#isComposing = false;
            send({ type: "composition" });
            this.#takeText();
        });
        // Some phones show their keyboard only for the end of a touch.
        canvas.addEventListener("click", () => {
            this.acceptText(this.#isTyping);
        });
    }

    /** @param {string} position */
    keyAt(position) {
        return this.#names.get(position) ?? position;
    }

    /** @param {boolean} accept */
    acceptText(accept) {
        this.#isTyping = accept;
        // Later, since a change of focus can end a composition, and the game is in the middle of something.
        queueMicrotask(() => {
            if (!this.#isTyping) {
                field.blur();
            } else if (document.activeElement !== field) {
                this.#isComposing = false;
                field.value = filler;
                field.focus({ preventScroll: true });
            }
        });
    }

    /**
     * @param {number} x In the canvas's pixels.
     * @param {number} y
     */
    placeCaret(x, y) {
        if (this.#isTyping) {
            field.style.left = `${String((100 * x) / canvas.width)}%`;
            field.style.top = `${String((100 * y) / canvas.height)}%`;
        }
    }

    /** @param {KeyboardEvent} event */
    #strike(event) {
        const name = nameOf(event);
        const control = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
        const isInputMethods = event.isComposing || ["Process", "Unidentified", "Dead"].includes(event.key);
        // Ctrl+V comes again as a paste, with the text.
        const isBrowsers = isKeptByBrowser(name) || (control && !/^[acdsxyz]$/.test(name));
        if (isInputMethods || isBrowsers || document.querySelector("dialog[open], #veil:not([hidden])")) {
            return;
        }
        const types = this.#isTyping && event.key.length === 1 && !control;
        if (!types && !event.altKey) {
            event.preventDefault();
        }
        const position = positionOf(event);
        if (!event.repeat) {
            this.#names.set(position, name);
        }
        this.send({
            type: event.repeat ? "repeat" : "press",
            name: this.keyAt(position),
            position,
            time: event.timeStamp,
            alt: event.altKey,
            control,
            shift: event.shiftKey,
        });
    }

    #takeText() {
        const text = field.value.replace(filler, "");
        if (this.#isComposing) {
            this.send({ type: "composition", name: text });
            return;
        }
        const wasErased = field.value === "";
        field.value = filler;
        if (wasErased) {
            this.send({ type: "repeat", name: "backspace" });
        } else if (text !== "") {
            this.send({ type: "text", name: text });
        }
    }
}
