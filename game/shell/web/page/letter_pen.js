// Measures and draws letters on a canvas, in the page or in a worker.

const families = 'Hopstone, "Hopstone Interface", system-ui, "Hopstone Chinese", sans-serif';
const measuringSize = 1000;

/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Pen */
/** @typedef {{font: string, text: string, rightToLeft: boolean}} Run */
/** @typedef {ReturnType<typeof draw>} Picture */

/**
 * @param {Pen} pen
 * @param {Run} run
 * @param {number} size
 */
function choose(pen, { font, rightToLeft }, size) {
    pen.font = `${font === "bold" ? "bold" : ""} ${String(size)}px ${families}`;
    pen.direction = rightToLeft ? "rtl" : "ltr";
    pen.textAlign = "left";
    pen.fillStyle = "white";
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

/**
 * As a multiple of the size.
 * @param {Pen} pen
 * @param {Run} run
 */
export function measure(pen, run) {
    choose(pen, run, measuringSize);
    return pen.measureText(run.text).width / measuringSize;
}

/**
 * @param {Pen} pen
 * @param {Run} run
 * @param {number} size
 */
export function draw(pen, run, size) {
    choose(pen, run, size);
    const ink = pen.measureText(run.text);
    const left = Math.floor(-ink.actualBoundingBoxLeft) - 1;
    const top = Math.floor(-ink.actualBoundingBoxAscent) - 1;
    const width = Math.max(Math.ceil(ink.actualBoundingBoxRight) + 1 - left, 1);
    const height = Math.max(Math.ceil(ink.actualBoundingBoxDescent) + 1 - top, 1);
    const sheet = pen.canvas;
    if (width > sheet.width || height > sheet.height) {
        sheet.width = Math.max(width, sheet.width);
        sheet.height = Math.max(height, sheet.height);
        choose(pen, run, size);
    }
    pen.clearRect(0, 0, width, height);
    pen.fillText(run.text, -left, -top);
    return { left, top, width, height, ...planesOf(pen.getImageData(0, 0, width, height).data) };
}
