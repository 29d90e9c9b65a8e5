// Measures and draws letters for the game's atlas. Its side is engine/fonts/face_web.cpp.

import { LettersAhead } from "./letters_ahead.js";
import { draw, measure } from "./letter_pen.js";

const sheet = document.createElement("canvas");
const pen = /** @type {CanvasRenderingContext2D} */ (sheet.getContext("2d", { willReadFrequently: true }));
const ahead = new LettersAhead();

/** @type {(() => void) | undefined} */
let noteNewFont;
/** @type {WeakSet<FontFace>} */
const awaited = new WeakSet();

/** `listener` is called when a font has come that earlier letters had to do without. @param {() => void} listener */
export function onNewFont(listener) {
    noteNewFont = listener;
}

/** @type {FontFace | undefined} */
let interfaceFont;

/**
 * The browser fetches it only when it meets a letter that the main font lacks.
 * @param {string} file
 * @param {string} sample If this has such a letter, it is fetched now.
 */
export function useInterfaceFont(file, sample) {
    if (interfaceFont) {
        document.fonts.delete(interfaceFont);
    }
    const source = `url("${new URL(`../fonts/${file}`, import.meta.url).href}")`;
    const unicodeRange = "U+400-4FF, U+2116, U+2E80-9FFF, U+AC00-D7AF, U+FF00-FFEF";
    interfaceFont = new FontFace("Hopstone Interface", source, { unicodeRange });
    document.fonts.add(interfaceFont);
    document.fonts.load('16px "Hopstone Interface"', sample).catch(console.warn);
    noteNewFont?.();
}

/** Measuring a letter begins the download of its font. Safari never fires `loadingdone`, so each is waited for. */
function awaitFonts() {
    for (const face of document.fonts) {
        if (face.status === "loading" && !awaited.has(face)) {
            awaited.add(face);
            face.loaded.then(() => noteNewFont?.(), console.warn);
        }
    }
}

/**
 * @template Result
 * @param {Result} result
 */
function awaitingFonts(result) {
    awaitFonts();
    return result;
}

export const lettering = {
    ahead,

    /**
     * @param {string} font
     * @param {string} text
     * @param {boolean} rightToLeft
     */
    width(font, text, rightToLeft) {
        const run = { font, text, rightToLeft };
        return ahead.widthOf(run) ?? awaitingFonts(measure(pen, run));
    },

    /**
     * @param {string} font
     * @param {string} text
     * @param {boolean} rightToLeft
     * @param {number} size
     */
    draw(font, text, rightToLeft, size) {
        const run = { font, text, rightToLeft };
        return ahead.take(run, size) ?? awaitingFonts(draw(pen, run, size));
    },
};

export async function loadOwnFonts() {
    await Promise.all([document.fonts.load("16px Hopstone"), document.fonts.load("bold 16px Hopstone")]);
    // A canvas is slow over its first letter in each font, and the page may have time for that while the game loads.
    for (const font of ["regular", "bold"]) {
        draw(pen, { font, text: "H", rightToLeft: false }, 16);
    }
}
