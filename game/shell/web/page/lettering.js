// Measures and draws letters for the game's atlas. Its side is engine/fonts/face_web.cpp.

const families = 'Hopstone, "Hopstone Interface", system-ui, "Hopstone Chinese", sans-serif';
const sheet = document.createElement("canvas");
const pen = /** @type {CanvasRenderingContext2D} */ (sheet.getContext("2d", { willReadFrequently: true }));

/**
 * @param {string} font
 * @param {boolean} rightToLeft
 * @param {number} size
 */
function choose(font, rightToLeft, size) {
    pen.font = `${font === "bold" ? "bold" : ""} ${String(size)}px ${families}`;
    pen.direction = rightToLeft ? "rtl" : "ltr";
    pen.textAlign = "left";
    pen.fillStyle = "white";
}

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

/** @param {Uint8ClampedArray} rgba */
function planesOf(rgba) {
    const coverage = new Uint8Array(rgba.length / 4);
    let hasColour = false;
    for (let pixel = 0; pixel < coverage.length; ++pixel) {
        const alpha = rgba[4 * pixel + 3];
        coverage[pixel] = alpha;
        hasColour ||= alpha > 128 && Math.min(rgba[4 * pixel], rgba[4 * pixel + 1], rgba[4 * pixel + 2]) < 200;
    }
    return { coverage, colours: hasColour ? rgba.filter((_, index) => index % 4 !== 3) : new Uint8Array() };
}

export const lettering = {
    /**
     * @param {string} font
     * @param {string} text
     * @param {boolean} rightToLeft
     * @param {number} size
     */
    width(font, text, rightToLeft, size) {
        choose(font, rightToLeft, size);
        const { width } = pen.measureText(text);
        awaitFonts();
        return width;
    },

    /**
     * @param {string} font
     * @param {string} text
     * @param {boolean} rightToLeft
     * @param {number} size
     */
    draw(font, text, rightToLeft, size) {
        choose(font, rightToLeft, size);
        const ink = pen.measureText(text);
        const left = Math.floor(-ink.actualBoundingBoxLeft) - 1;
        const top = Math.floor(-ink.actualBoundingBoxAscent) - 1;
        const width = Math.max(Math.ceil(ink.actualBoundingBoxRight) + 1 - left, 1);
        const height = Math.max(Math.ceil(ink.actualBoundingBoxDescent) + 1 - top, 1);
        if (width > sheet.width || height > sheet.height) {
            sheet.width = Math.max(width, sheet.width);
            sheet.height = Math.max(height, sheet.height);
            choose(font, rightToLeft, size);
        }
        pen.clearRect(0, 0, width, height);
        pen.fillText(text, -left, -top);
        awaitFonts();
        return { left, top, width, height, ...planesOf(pen.getImageData(0, 0, width, height).data) };
    },
};

export async function loadOwnFonts() {
    await Promise.all([document.fonts.load("16px Hopstone"), document.fonts.load("bold 16px Hopstone")]);
}
