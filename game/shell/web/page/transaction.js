// Puts one save into the browser's database. The page does so, and so does io_worker.js.

/** @typedef {{path: string, id: number, size: number, modified: number, blockSize?: number}} Entry */
/** `stamp` differs in each save. */
/** @typedef {{format: number, entries: Entry[], stamp?: number}} List */
/** @typedef {{id: number, index: number, at: number, length: number}} Block */
/** `ends` has each file that is shorter or gone, and how many blocks it has left. */
/** @typedef {{list: List, blocks: Block[], ends: {id: number, count: number}[]}} Save */

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
export function answerTo(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => {
            resolve(request.result);
        };
        request.onerror = () => {
            reject(request.error ?? new Error("the database did not answer"));
        };
    });
}

/**
 * @param {IDBTransaction} transaction
 * @returns {Promise<unknown>}
 */
export function completionOf(transaction) {
    return new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => {
            reject(transaction.error ?? new Error("the browser stored nothing"));
        };
    });
}

/** @param {IDBDatabase} connection */
export function beginWriting(connection) {
    return connection.transaction(["list", "blocks"], "readwrite", { durability: "strict" });
}

/**
 * @param {number} id
 * @param {number} first
 */
export function blocksFrom(id, first) {
    return IDBKeyRange.bound([id, first], [id, Infinity]);
}

/** @param {IDBTransaction} transaction */
export function readList(transaction) {
    const request = /** @type {IDBRequest<List | undefined>} */ (transaction.objectStore("list").get("files"));
    return answerTo(request);
}

/**
 * @param {IDBTransaction} writing
 * @param {Save} save
 * @param {(block: Block) => Uint8Array} bytesOf Is called for each block in turn, and may use one buffer for all.
 */
export function putSave(writing, { list, blocks, ends }, bytesOf) {
    try {
        const stored = writing.objectStore("blocks");
        for (const block of blocks) {
            stored.put({ at: block.at, bytes: bytesOf(block) }, [block.id, block.index]);
        }
        for (const { id, count } of ends) {
            stored.delete(blocksFrom(id, count));
        }
        writing.objectStore("list").put(list, "files");
    } catch (error) {
        // Otherwise the browser would store the part that it had been given.
        writing.abort();
        throw error;
    }
}
