// Hands saves to a worker, since each block takes a slow phone's own thread a third of a millisecond to store.

/**
 * @typedef {object} Order
 * @property {string} name The database's.
 * @property {number} version The database's.
 * @property {number} follows The save is made only if the stored one has this stamp.
 * @property {import("./transaction.js").Save} save
 * @property {Uint8Array} bytes Those of its blocks, one after another.
 */
/** Takes one order at a time, and gives whether it was stored. @typedef {(order: Order) => Promise<boolean>} Writer */

/**
 * Never resolves if the worker cannot be loaded.
 * @returns {Promise<Writer>}
 */
export async function startWriter() {
    const worker = new Worker(new URL("write_worker.js", import.meta.url));
    /** @returns {Promise<boolean>} */
    const nextAnswer = () =>
        new Promise((resolve) => {
            worker.onmessage = (/** @type {MessageEvent<boolean>} */ { data }) => {
                resolve(data);
            };
        });
    // Its first says only that it has started.
    await nextAnswer();
    return (order) => {
        worker.postMessage(order, [order.bytes.buffer]);
        return nextAnswer();
    };
}
