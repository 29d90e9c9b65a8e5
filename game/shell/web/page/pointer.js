// The mouse and fingers.

import { canvas } from "./elements.js";

/** @param {MouseEvent} event */
function whereAndWhen(event) {
    return {
        x: (event.clientX * canvas.width) / canvas.clientWidth,
        y: (event.clientY * canvas.height) / canvas.clientHeight,
        time: event.timeStamp,
        control: event.ctrlKey || event.metaKey,
        shift: event.shiftKey,
    };
}

/** @param {import("./game.js").Send} send */
function listenToMouse(send) {
    const buttons = /** @type {const} */ ([
        [1, "mouse_left"],
        [2, "mouse_right"],
    ]);
    let held = 0;
    // A second button is reported as a move, so every event is read for what has changed.
    for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup"])) {
        canvas.addEventListener(type, (event) => {
            if (event.pointerType !== "mouse") {
                return;
            }
            const now = event.button < 0 ? held & event.buttons : event.buttons;
            const changed = buttons.filter(([bit]) => (held ^ now) & bit);
            held = now;
            for (const [bit, name] of changed) {
                send({ type: now & bit ? "press" : "release", device: "mouse", name, ...whereAndWhen(event) });
            }
            if (changed.length === 0) {
                send({ type: "move", device: "mouse", ...whereAndWhen(event) });
            }
            if (type === "pointerdown") {
                canvas.setPointerCapture(event.pointerId);
            }
        });
    }
}

/** @param {import("./game.js").Send} send */
function listenToFingers(send) {
    /** The first acts as the pointer. @type {Map<number, string>} */
    const fingers = new Map();
    canvas.addEventListener("pointerdown", (event) => {
        const name = ["mouse_left", "second_finger"].find((free) => ![...fingers.values()].includes(free));
        if (event.pointerType !== "mouse" && name) {
            fingers.set(event.pointerId, name);
            send({ type: "press", device: "touch", name, ...whereAndWhen(event) });
        }
    });
    canvas.addEventListener("pointermove", (event) => {
        const name = fingers.get(event.pointerId);
        if (name) {
            send({ type: "move", device: "touch", name: name === "mouse_left" ? "" : name, ...whereAndWhen(event) });
        }
    });
    canvas.addEventListener("pointerup", (event) => {
        const name = fingers.get(event.pointerId);
        if (name) {
            fingers.delete(event.pointerId);
            send({ type: "release", device: "touch", name, ...whereAndWhen(event) });
        }
    });
    canvas.addEventListener("pointercancel", () => {
        fingers.clear();
        send({ type: "interrupt" });
    });
}

/** @param {import("./game.js").Send} send */
export function listenToPointers(send) {
    listenToMouse(send);
    listenToFingers(send);

    // A trackpad gives many small turns, and the game counts whole notches.
    let turned = 0;
    const turn = (/** @type {WheelEvent} */ event) => {
        event.preventDefault();
        turned -= event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3);
        const notches = Math.trunc(turned);
        turned -= notches;
        if (notches !== 0) {
            send({ type: "wheel", device: "mouse", y: notches, time: event.timeStamp });
        }
    };
    canvas.addEventListener("wheel", turn, { passive: false });

    // In another site's frame the keys come only with the focus, and a touch that is cancelled does not bring it.
    canvas.addEventListener("pointerdown", () => {
        if (!document.hasFocus()) {
            focus();
        }
    });
    // A press must not take the focus from the field for typing.
    canvas.addEventListener("mousedown", (event) => {
        if (document.activeElement instanceof HTMLInputElement) {
            event.preventDefault();
        }
    });
    // Unless its touches are cancelled, iOS takes a tap and then a hold as a wish for its magnifier.
    for (const type of ["contextmenu", "selectstart", "dblclick", "gesturestart", "touchstart"]) {
        const cancel = (/** @type {Event} */ event) => {
            event.preventDefault();
        };
        canvas.addEventListener(type, cancel, { passive: false });
    }
}
