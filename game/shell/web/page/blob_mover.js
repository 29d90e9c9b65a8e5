// Moves blobs to the disk. Desktop Chromium keeps up to 2 GB of a page's blobs in memory, but one that is read from a
// database is a file, which lasts while the blob is held. So each is put in a scratch database and taken out again.

import { answerTo, completionOf } from "./transaction.js";
import { within } from "./waiting.js";

const databaseName = "hopstone scratch";
const storeName = "blobs";
const moveTimeoutMs = 10000;

function openScratchDatabase() {
    const request = indexedDB.open(databaseName, 1);
    request.onupgradeneeded = () => {
        request.result.createObjectStore(storeName, { autoIncrement: true });
    };
    return answerTo(request);
}

export class BlobMover {
    /** @type {IDBDatabase | undefined} */
    #connection;
    /** After one failure, blobs are left where the browser keeps them. */
    #hasFailed = false;
    /** @type {Promise<unknown>} */
    #lastMove = Promise.resolve();

    /** Gives a blob of the same bytes: one on the disk, or else the same one. @param {Blob} blob */
    move(blob) {
        const moving = this.#lastMove.then(() => this.#moveOrKeep(blob));
        this.#lastMove = moving;
        return moving;
    }

    async finishMoves() {
        await this.#lastMove;
    }

    /** @param {Blob} blob */
    async #moveOrKeep(blob) {
        try {
            return this.#hasFailed ? blob : await within(moveTimeoutMs, this.#putAndTake(blob));
        } catch (error) {
            console.info(error);
            this.#hasFailed = true;
            return blob;
        }
    }

    /** @param {Blob} blob */
    async #putAndTake(blob) {
        this.#connection ??= await openScratchDatabase();
        const putting = this.#connection.transaction(storeName, "readwrite", { durability: "relaxed" });
        const key = putting.objectStore(storeName).put(blob);
        await completionOf(putting);

        const taking = this.#connection.transaction(storeName, "readwrite", { durability: "relaxed" });
        const request = /** @type {IDBRequest<Blob | undefined>} */ (taking.objectStore(storeName).get(key.result));
        // This also removes what a closed tab has left.
        taking.objectStore(storeName).clear();
        await completionOf(taking);

        // A browser may delete the file along with its record.
        const lastByte = await request.result?.slice(-1).arrayBuffer();
        if (!request.result || lastByte?.byteLength !== 1) {
            throw new Error("the blob did not outlast its record");
        }
        return request.result;
    }
}
