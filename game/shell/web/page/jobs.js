// Runs the game's jobs. Where WebAssembly can be suspended, one that is using SQLite may pause until a later turn.
// Its side is game/shell/web/sqlite/pauses.hpp.

import { isChromium } from "./browser_kind.js";

const { Suspending, promising } = /** @type {import("./game.js").Suspension} */ (isChromium ? WebAssembly : {});

/** The page has one game, and that pauses one job at most. @type {((nextPauseAt: number) => void) | undefined} */
let resumeJob;

/** For the game to import. */
export const pauseJob = Suspending && new Suspending(() => new Promise((resolve) => (resumeJob = resolve)));

export class Jobs {
    #work;
    #onFault;
    #working = Promise.resolve(false);

    /**
     * @param {import("./game.js").Game} game
     * @param {(fault: unknown) => void} onFault
     */
    constructor(game, onFault) {
        const work = game.wasmTable.get(game.placeOfWork);
        this.#work = promising?.(work) ?? work;
        this.#onFault = onFault;
    }

    /** Then no other job of the saving lane may be run. */
    isPaused() {
        return resumeJob !== undefined;
    }

    /**
     * Does what WebApp::work() does, and gives its answer once it has ended.
     * @param {import("./game.js").App} app
     * @param {number} spareMs
     * @param {boolean} mayWriteMore
     * @param {number} pauseAt
     */
    work(app, spareMs, mayWriteMore, pauseAt) {
        const work = async () =>
            Boolean(await this.#work(app.address(), spareMs, mayWriteMore, promising ? pauseAt : Infinity));
        this.#working = work().catch((/** @type {unknown} */ fault) => {
            this.#onFault(fault);
            return false;
        });
        return this.#working;
    }

    /** @param {number} nextPauseAt */
    resume(nextPauseAt) {
        resumeJob?.(nextPauseAt);
        resumeJob = undefined;
    }

    /** Ends a slice that is paused. That takes only microtasks, so there is time for it as the page is closed. */
    async finishSlice() {
        this.resume(Infinity);
        await this.#working;
    }
}
