// Hands saves and requests to io_worker.js. Each would take a slow phone's own thread as long as a frame does.

/**
 * @typedef {object} Order
 * @property {string} name The database's.
 * @property {number} version The database's.
 * @property {number} follows The save is made only if the stored one has this stamp.
 * @property {import("./transaction.js").Save} save
 * @property {Uint8Array} bytes Those of its blocks, one after another.
 */
/** Gives whether it was stored. @typedef {(order: Order) => Promise<boolean>} Writer */
/** @typedef {typeof import("./network.js").fetchReply} FetchReply */
/** @typedef {{order: Order} | {request: Parameters<FetchReply>}} Job */
/** @typedef {{id: number, answer: unknown}} Report */

/**
 * Never resolves if the worker cannot be loaded.
 * @returns {Promise<{write: Writer, fetchReply: FetchReply}>}
 */
export async function startIo() {
    const worker = new Worker(new URL("io_worker.js", import.meta.url));
    // Its first message says only that it has started.
    await new Promise((resolve) => (worker.onmessage = resolve));

    /** @type {Map<number, (answer: unknown) => void>} */
    const waiting = new Map();
    let lastId = 0;
    worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
        waiting.get(data.id)?.(data.answer);
        waiting.delete(data.id);
    };
    const ask = (/** @type {Job} */ job, /** @type {Transferable[]} */ given = []) => {
        worker.postMessage({ id: ++lastId, ...job }, given);
        return new Promise((resolve) => waiting.set(lastId, resolve));
    };
    return {
        write: (order) => /** @type {Promise<boolean>} */ (ask({ order }, [order.bytes.buffer])),
        fetchReply: (...request) => /** @type {ReturnType<FetchReply>} */ (ask({ request })),
    };
}
