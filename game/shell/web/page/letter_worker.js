// Draws the letters that letters_ahead.js orders. It answers with null if it cannot.

import { draw, measure } from "./letter_pen.js";

async function makePen() {
    const { fonts } = /** @type {{fonts: FontFaceSet}} */ (/** @type {unknown} */ (self));
    const faces = [
        new FontFace("Hopstone", "url(regular.woff2)"),
        new FontFace("Hopstone", "url(bold.woff2)", { weight: "bold" }),
    ];
    for (const face of await Promise.all(faces.map((unloaded) => unloaded.load()))) {
        fonts.add(face);
    }
    const sheet = new OffscreenCanvas(1, 1);
    return /** @type {OffscreenCanvasRenderingContext2D} */ (sheet.getContext("2d", { willReadFrequently: true }));
}

/**
 * @param {OffscreenCanvasRenderingContext2D} pen
 * @param {Int32Array} letters
 * @returns {import("./letters_ahead.js").Letter[]}
 */
function drawAll(pen, letters) {
    return Array.from({ length: letters.length / 3 }, (_, index) => {
        const [code, isBold, size] = letters.subarray(3 * index);
        const run = { font: isBold ? "bold" : "regular", text: String.fromCodePoint(code), rightToLeft: false };
        return { order: { run, size }, width: measure(pen, run), picture: draw(pen, run, size) };
    });
}

/** @type {ReturnType<typeof makePen> | undefined} */
let making;

addEventListener("message", (/** @type {MessageEvent<Int32Array>} */ { data }) => {
    making ??= makePen();
    void making
        .then((pen) => drawAll(pen, data))
        .catch(() => null)
        .then((answer) => {
            postMessage(answer);
        });
});
