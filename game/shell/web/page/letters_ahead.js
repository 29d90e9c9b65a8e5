// Has a worker draw letters of the main font before the game asks for them. Where there can be no such worker, the
// game waits for none, and the page draws them.

import { isChromium } from "./browser_kind.js";
import { nextTask } from "./waiting.js";

/** @typedef {import("./letter_pen.js").Run} Run */
/** @typedef {import("./letter_pen.js").Picture} Picture */
/** @typedef {{run: Run, size: number}} Order */
/** @typedef {{order: Order, width: number, picture: Picture}} Letter */

/** @param {Run} run */
function keyOf({ font, text, rightToLeft }, size = 0) {
    return [font, rightToLeft, size, text].join();
}

export class LettersAhead {
    /** @type {Promise<Worker> | undefined} */
    #worker;
    /** WebKit's fonts have a record of crashing in workers, and no other engine has been tried. */
    #isUsable = isChromium;
    #unanswered = 0;
    /** @type {Map<string, Picture>} */
    #pictures = new Map();
    /** @type {Map<string, number>} */
    #widths = new Map();

    /** @param {Int32Array} letters For each, its code, 1 if it is bold, and its size. */
    order(letters) {
        if (!this.#isUsable || letters.length === 0) {
            return;
        }
        // The first order follows the first picture, and the first press must not wait for a worker to start.
        this.#worker ??= new Promise(requestAnimationFrame).then(nextTask).then(() => this.#start());
        const copy = letters.slice();
        ++this.#unanswered;
        this.#worker.then(
            (worker) => {
                worker.postMessage(copy);
            },
            () => (this.#isUsable = false),
        );
    }

    isBusy() {
        return this.#unanswered > 0 && this.#isUsable;
    }

    /** @param {Run} run */
    widthOf(run) {
        return this.#widths.get(keyOf(run));
    }

    /**
     * @param {Run} run
     * @param {number} size
     */
    take(run, size) {
        const key = keyOf(run, size);
        const picture = this.#pictures.get(key);
        this.#pictures.delete(key);
        return picture;
    }

    #start() {
        const worker = new Worker(new URL("letter_worker.js", import.meta.url));
        const giveUp = () => {
            this.#isUsable = false;
            worker.terminate();
        };
        worker.onerror = giveUp;
        worker.onmessage = (/** @type {MessageEvent<Letter[] | null>} */ { data }) => {
            --this.#unanswered;
            if (!data) {
                giveUp();
            }
            for (const { order, width, picture } of data ?? []) {
                this.#widths.set(keyOf(order.run), width);
                this.#pictures.set(keyOf(order.run, order.size), picture);
            }
        };
        return worker;
    }
}
