// Gives workers the jobs that the page's own thread cannot spare the time for. game/shell/warm_up.hpp says why they
// warm the game up.

import { isChromium } from "./browser_kind.js";
import { firstReady, settled } from "./events.js";
import { startIo } from "./io.js";
import { download } from "./program.js";

/**
 * @typedef {{kind: "download"} | {kind: "warm_up", program: WebAssembly.Module}
 *     | {kind: "medals", program: WebAssembly.Module, seed: string}} Job
 * @typedef {{bytes: number} | {answer: unknown} | {fault: string}} Report
 */

/**
 * The worker ends itself.
 * @param {Job} job
 * @param {(bytes: number) => void} [onProgress]
 * @returns {Promise<unknown>}
 */
function askWorker(job, onProgress) {
    return new Promise((resolve, reject) => {
        const worker = new Worker(new URL("helper_worker.js", import.meta.url));
        worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
            if ("bytes" in data) {
                onProgress?.(data.bytes);
            } else if ("answer" in data) {
                resolve(data.answer);
            } else {
                reject(new Error(data.fault));
            }
        };
        worker.onerror = reject;
        worker.onmessageerror = reject;
        worker.postMessage(job);
    });
}

/**
 * Fails in a browser that cannot run the worker. The game then works them out between frames.
 * @param {WebAssembly.Module} program
 * @param {string} seed
 */
export function workOutMedals(program, seed) {
    return /** @type {Promise<number[]>} */ (askWorker({ kind: "medals", program, seed }));
}

/** @param {(bytes: number) => void} onProgress Is told how many have come. */
export async function downloadAndWarmUp(onProgress) {
    if (!isChromium || navigator.hardwareConcurrency < 2) {
        return download(onProgress);
    }
    const fromWorker = /** @type {Promise<WebAssembly.Module>} */ (askWorker({ kind: "download" }, onProgress));
    // A sandboxed frame may have no workers.
    const program = await fromWorker.catch(() => download(onProgress));
    // The run waits, since it would compete with the start for the cores.
    firstReady.then(() => askWorker({ kind: "warm_up", program })).catch(console.info);
    return program;
}

/**
 * Never resolves where there is no such worker. WebKit's database has faults enough on the page's own thread, and no
 * other engine has been tried.
 * @type {ReturnType<typeof startIo>}
 */
export const io = new Promise((resolve) => {
    if (isChromium) {
        settled.then(startIo).then(resolve, console.info);
    }
});
