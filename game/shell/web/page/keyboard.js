// Keys. What is typed goes to the element in text_field.js.

import { isKeptByBrowser, nameOf, positionOf } from "./keys.js";
import { input } from "./text_field.js";

export class Keyboard {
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
    }

    /** @param {string} position */
    keyAt(position) {
        return this.#names.get(position) ?? position;
    }

    /** @param {KeyboardEvent} event */
    #strike(event) {
        const name = nameOf(event);
        const control = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
        // Safari ends a composition before the Enter that ended it arrives, and marks that key only by its old code.
        const oldCode = /** @type {{keyCode: number}} */ (event).keyCode;
        const isInputMethods =
            event.isComposing || oldCode === 229 || ["Process", "Unidentified", "Dead"].includes(event.key);
        const leavesField = /^(return|keypad enter|escape|tab|up|down)$/.test(name) || (control && name === "s");
        const isFields = document.activeElement === input && !leavesField;
        // Ctrl+V comes again as a paste, with the text. Alt and an arrow is the browser's Back.
        const isBrowsers =
            isKeptByBrowser(name) ||
            (control && !/^[acdsxyz]$/.test(name)) ||
            (event.altKey && /^(left|right)$/.test(name));
        if (isInputMethods || isFields || isBrowsers || document.querySelector("dialog[open], #veil:not([hidden])")) {
            return;
        }
        if (!event.altKey) {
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
}
