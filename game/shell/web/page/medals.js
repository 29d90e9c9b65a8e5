// A Daily's medals take a second or more of a phone's processor, which the frames cannot spare.

/**
 * Gives no scores in a browser that cannot run the worker. The game then works them out between frames.
 * @param {WebAssembly.Module} program
 * @param {string} seed
 * @returns {Promise<number[]>}
 */
export async function workOutMedals(program, seed) {
    const worker = new Worker(new URL("medal_worker.js", import.meta.url), { type: "module" });
    try {
        return await new Promise((resolve, reject) => {
            worker.onmessage = (/** @type {MessageEvent<number[]>} */ { data }) => {
                resolve(data);
            };
            worker.onerror = reject;
            worker.postMessage({ program, seed });
        });
    } finally {
        worker.terminate();
    }
}
