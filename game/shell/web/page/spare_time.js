// Gives the game's jobs, and the storing of its files, the time that each frame leaves. They run in a task after the
// frame, so that no picture waits for one.

import { nextTask } from "./waiting.js";

/** Nothing more is begun once a frame and its jobs have taken this long. A slow phone's slice takes as long again. */
const frameBudgetMs = 3;
/** For when nothing moves, or a screen is waiting for the jobs. */
const idleBudgetMs = 8;
/** Where the usual frame is over the budget, only one this much longer is left alone, or the jobs would never run. */
const unusualLength = 1.05;
/** A hidden page has no frames, and so no turns. */
const longestWaitForTurnMs = 50;

export class SpareTime {
    #spareMs = 0;
    #isQueued = false;
    #usualFrameMs = 0;
    /** @type {Set<() => void>} */
    #waiting = new Set();
    #storage;
    #withApp;

    /**
     * @param {import("./storage.js").Storage | undefined} storage
     * @param {(step: (app: import("./game.js").App) => void) => void} withApp
     */
    constructor(storage, withApp) {
        this.#storage = storage;
        this.#withApp = withApp;
    }

    /**
     * For something slow that the game asks of the browser, most often in a frame that is already long.
     * @returns {Promise<void>}
     */
    nextTurn() {
        return new Promise((resolve) => {
            const resume = () => {
                this.#waiting.delete(resume);
                resolve();
            };
            this.#waiting.add(resume);
            setTimeout(resume, longestWaitForTurnMs);
        });
    }

    /**
     * @param {import("./game.js").App} app
     * @param {number} spentMs
     * @param {boolean} hasDrawn
     */
    followFrame(app, spentMs, hasDrawn) {
        this.#usualFrameMs += (spentMs - this.#usualFrameMs) / 8;
        const budgetMs = Math.max(hasDrawn ? frameBudgetMs : idleBudgetMs, unusualLength * this.#usualFrameMs);
        this.#spareMs = app.isLoading() ? idleBudgetMs : budgetMs - spentMs;
        if (this.#spareMs > 0 && (this.#waiting.size > 0 || app.hasJobs() || this.#storage?.isDue())) {
            // A timer costs the frame less than a message, but one that follows another is held back.
            this.#queue(new Promise((resolve) => setTimeout(resolve)));
        }
    }

    /** @param {Promise<void>} turn */
    #queue(turn) {
        if (!this.#isQueued) {
            this.#isQueued = true;
            void turn.then(() => {
                this.#isQueued = false;
                this.#withApp(this.#work);
            });
        }
    }

    #work = (/** @type {import("./game.js").App} */ app) => {
        if (this.#waiting.size > 0) {
            this.#waiting.forEach((resume) => {
                resume();
            });
            return;
        }
        const deadline = performance.now() + this.#spareMs;
        const storage = this.#storage;
        if (storage?.isDue()) {
            void storage.saveNow();
            if (performance.now() >= deadline) {
                return;
            }
        }
        if (storage?.hasNextWriteWaiting() && !app.isLoading()) {
            return;
        }
        const isAwaited = app.work(deadline - performance.now(), !storage?.isBehind());
        if (storage?.isDue() && deadline - performance.now() > frameBudgetMs / 2) {
            void storage.saveNow();
        }
        if (isAwaited && !document.hidden) {
            this.#queue(nextTask());
        }
    };
}
