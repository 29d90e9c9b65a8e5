// Gives the game's jobs, and the storing of its files, the time that each frame leaves. They run in a task after the
// frame, so that no picture waits for one.

import { nextTask } from "./waiting.js";

/** Nothing more is begun once a frame and its jobs have taken this long. A slow phone's slice takes as long again. */
const frameBudgetMs = 3.5;
/** For when nothing moves, or a screen is waiting for the jobs. */
const idleBudgetMs = 8;
/** Where the usual frame is over the budget, only one this much longer is left alone, or the jobs would never run. */
const unusualLength = 1.15;

export class SpareTime {
    #spareMs = 0;
    #isQueued = false;
    #usualFrameMs = 0;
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
     * @param {import("./game.js").App} app
     * @param {number} spentMs
     * @param {boolean} hasDrawn
     */
    followFrame(app, spentMs, hasDrawn) {
        this.#usualFrameMs += (spentMs - this.#usualFrameMs) / 8;
        const budgetMs = Math.max(hasDrawn ? frameBudgetMs : idleBudgetMs, unusualLength * this.#usualFrameMs);
        this.#spareMs = app.isLoading() ? idleBudgetMs : budgetMs - spentMs;
        if (this.#spareMs > 0 && (app.hasJobs() || this.#storage?.isDue())) {
            this.#queue();
        }
    }

    #queue() {
        if (!this.#isQueued) {
            this.#isQueued = true;
            void nextTask().then(() => {
                this.#isQueued = false;
                this.#withApp(this.#work);
            });
        }
    }

    #work = (/** @type {import("./game.js").App} */ app) => {
        const deadline = performance.now() + this.#spareMs;
        const storage = this.#storage;
        if (storage?.isDue()) {
            void storage.saveNow();
            if (performance.now() >= deadline) {
                return;
            }
        }
        const isAwaited = app.work(deadline - performance.now(), !storage?.isBehind());
        if (storage?.isDue() && deadline - performance.now() > frameBudgetMs / 2) {
            void storage.saveNow();
        }
        if (isAwaited && !document.hidden) {
            this.#queue();
        }
    };
}
