// What the game must know of the screen: how dense it is, and what its notches and its keyboard cover.

import { canvas, element } from "./elements.js";

const safeArea = element("safe-area", HTMLDivElement);

/** Gives the canvas a pixel for each of the screen's that it covers. */
export function fitCanvas() {
    const { width, height } = canvas.getBoundingClientRect();
    const [across, down] = [width, height].map((side) => Math.max(Math.round(side * devicePixelRatio), 1));
    if (across !== canvas.width || down !== canvas.height) {
        canvas.width = across;
        canvas.height = down;
    }
}

/** @returns {import("./game.js").Surface} */
export function readSurface() {
    const whole = canvas.getBoundingClientRect();
    const safe = safeArea.getBoundingClientRect();
    const density = canvas.width / Math.max(whole.width, 1);
    // A phone's keyboard leaves the page its size, and makes only the part in view smaller.
    const seen = visualViewport?.scale === 1 ? visualViewport : { offsetTop: 0, height: whole.height };
    const covered = (/** @type {number} */ length) => Math.max(Math.round(length), 0) * density;
    return {
        density,
        left: covered(safe.left),
        top: covered(Math.max(safe.top, seen.offsetTop)),
        right: covered(whole.width - safe.right),
        bottom: covered(whole.height - Math.min(safe.bottom, seen.offsetTop + seen.height)),
        hasTouch: matchMedia("(pointer: coarse)").matches,
    };
}

/** Apple's GPUs take a flat value from a triangle's first vertex, and otherwise have each draw's indices rewritten. */
export function preferFirstVertex() {
    /** @type {unknown} */
    const found = canvas.getContext("webgl2")?.getExtension("WEBGL_provoking_vertex");
    const extension =
        /** @type {{FIRST_VERTEX_CONVENTION_WEBGL: number, provokingVertexWEBGL(mode: number): void} | null} */ (found);
    extension?.provokingVertexWEBGL(extension.FIRST_VERTEX_CONVENTION_WEBGL);
}
