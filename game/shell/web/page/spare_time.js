// Gives the game's jobs, and the storing of its files, the time that each frame leaves. They run in a task after the
// frame, so that no picture waits for one.

import { nextTask } from "./waiting.js";

/** No more jobs are begun once a frame and its jobs have taken this long. */
const frameBudgetMs = 3;
/** For when nothing moves. */
const idleBudgetMs = 4;
/** For when a screen is waiting for the jobs. */
const loadingBudgetMs = 8;
/** Where the usual frame is over the budget, the jobs follow those that are this much shorter. */
const shortLength = 0.9;
/** After so many frames with none of those, they follow any that is not this much longer, or they would never run. */
const mostFramesWithNoShortOne = 8;
const unusualLength = 1.05;
/** The tasks, and a job that can pause, stop in good time. So they may go on to this, or this far past the budget. */
const latestStopMs = 5;
const overrunMs = 1.5;
/** With less time than this they wait for a shorter frame. */
const shortestTurnMs = 0.75;
/** A hidden page has no frames, and so no turns. */
const longestWaitForTurnMs = 100;
const longestWaitAtStartMs = 1000;

export class SpareTime {
    #spareMs = 0;
    #untilStopMs = 0;
    /** So at first too, since no task should hold up the first picture. */
    #isMoving = true;
    #isQueued = false;
    #wasOthersTurn = false;
    #usualFrameMs = 0;
    #framesSinceShortOne = 0;
    /** @type {(() => void)[]} */
    #tasks = [];
    /** @type {number | undefined} */
    #tasksTimer;
    #storage;
    #jobs;
    #withApp;

    /**
     * @param {import("./storage.js").Storage | undefined} storage
     * @param {import("./jobs.js").Jobs} jobs
     * @param {(step: (app: import("./game.js").App) => void) => void} withApp
     */
    constructor(storage, jobs, withApp) {
        this.#storage = storage;
        this.#jobs = jobs;
        this.#withApp = withApp;
    }

    /**
     * For what the game asks of the browser and can wait for, most often in a frame that is already long. The tasks
     * keep their order. While the picture is still, each is done at once.
     * @param {() => void} task
     */
    soon(task) {
        if (this.#tasks.length === 0 && !this.#isMoving) {
            task();
        } else if (this.#tasks.push(task) === 1) {
            const waitMs = this.#usualFrameMs > 0 ? longestWaitForTurnMs : longestWaitAtStartMs;
            this.#tasksTimer = setTimeout(this.finishTasks, waitMs);
        }
    }

    /**
     * Gives a function that has `task` called soon, with whatever it is given.
     * @template {unknown[]} Given
     * @param {(...given: Given) => void} task
     * @returns {(...given: Given) => void}
     */
    deferred(task) {
        return (...given) => {
            this.soon(() => {
                task(...given);
            });
        };
    }

    finishTasks = () => {
        this.#doTasksUntil(Infinity);
    };

    /** @param {number} deadline */
    #doTasksUntil(deadline) {
        while (this.#tasks.length > 0 && performance.now() < deadline) {
            if (this.#tasks.length === 1) {
                clearTimeout(this.#tasksTimer);
            }
            this.#tasks.shift()?.();
        }
    }

    /**
     * @param {import("./game.js").App} app
     * @param {number} spentMs
     * @param {boolean} hasDrawn
     */
    followFrame(app, spentMs, hasDrawn) {
        this.#usualFrameMs += (spentMs - this.#usualFrameMs) / 8;
        this.#isMoving = hasDrawn;
        const shortMs = Math.max(hasDrawn ? frameBudgetMs : idleBudgetMs, shortLength * this.#usualFrameMs);
        this.#framesSinceShortOne = spentMs < shortMs ? 0 : this.#framesSinceShortOne + 1;
        const hasWaited = this.#framesSinceShortOne > mostFramesWithNoShortOne;
        const budgetMs = hasWaited ? Math.max(shortMs, unusualLength * this.#usualFrameMs) : shortMs;
        this.#spareMs = app.isLoading() ? loadingBudgetMs : budgetMs - spentMs;
        this.#untilStopMs = Math.max(latestStopMs - spentMs, this.#spareMs + overrunMs);
        const hasTurn =
            this.#tasks.length > 0 || this.#jobs.isPaused()
                ? this.#untilStopMs > shortestTurnMs
                : this.#spareMs > 0 && (app.hasJobs() || this.#storage?.isDue());
        if (hasTurn) {
            // A timer costs the frame less than a message, but one that follows another is held back.
            this.#queue(() => new Promise((resolve) => setTimeout(resolve)));
        }
    }

    /** @param {() => Promise<void>} wait */
    #queue(wait) {
        if (!this.#isQueued) {
            this.#isQueued = true;
            void wait().then(() => {
                this.#isQueued = false;
                this.#withApp(this.#takeTurn);
            });
        }
    }

    #takeTurn = (/** @type {import("./game.js").App} */ app) => {
        const began = performance.now();
        const deadline = began + this.#spareMs;
        const stopAt = began + this.#untilStopMs;
        if (this.#tasks.length > 0) {
            this.#doTasksUntil(stopAt);
            if (deadline - performance.now() < frameBudgetMs / 2) {
                return;
            }
        }
        const pauseAt = app.isLoading() ? Infinity : stopAt;
        if (!this.#jobs.isPaused()) {
            this.#work(app, deadline, pauseAt);
            return;
        }
        // A paused job leaves every other turn to the other lanes, so that a backup does not hold up the course.
        const now = performance.now();
        this.#wasOthersTurn = !this.#wasOthersTurn && app.workBesideSaving(deadline - now, stopAt - now);
        if (!this.#wasOthersTurn) {
            this.#jobs.resume(pauseAt);
        }
    };

    /**
     * @param {import("./game.js").App} app
     * @param {number} deadline
     * @param {number} pauseAt
     */
    #work(app, deadline, pauseAt) {
        const storage = this.#storage;
        // While the picture moves, a large write has a turn to itself, and the store has only a turn's first slice.
        const isShort = this.#isMoving && !app.isLoading();
        const isLargeWrite = () => isShort && storage?.hasManyChanges();
        if (storage?.isDue()) {
            const takesTheTurn = isLargeWrite();
            void storage.saveInBackground();
            if (takesTheTurn || performance.now() >= deadline) {
                return;
            }
        }
        // Otherwise the next write would grow while it waits.
        if (isLargeWrite() && storage?.isWriteSoonDone()) {
            return;
        }
        const mayWriteMore = !isShort && !storage?.isBehind();
        void this.#jobs.work(app, deadline - performance.now(), mayWriteMore, pauseAt).then((isAwaited) => {
            if (storage?.isDue() && !isLargeWrite() && deadline - performance.now() > frameBudgetMs / 2) {
                void storage.saveInBackground();
            }
            if (isAwaited && !document.hidden) {
                this.#queue(nextTask);
            }
        });
    }
}
