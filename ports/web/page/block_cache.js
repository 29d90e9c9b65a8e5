// The bytes of the game's files, in blocks. SQLite reads without waiting, so every block must be at hand, and yet
// a phone ends a page that holds too much. Past a limit, the blocks that were used longest ago move into blobs,
// which the browser may keep on its disk, and are read back when they are asked for.

/** @typedef {{bytes?: Uint8Array<ArrayBuffer>, copy?: {batch: Batch, index: number}}} Block */
/** @typedef {{blob: Blob, blocks: Block[]}} Batch */

/** SQLite's page. */
export const blockSize = 4096;
const mostBlocksInMemory = (64 * 1024 * 1024) / blockSize;
const blocksMovedAtOnce = 256;
const blocksReadAtOnce = 32;

/**
 * A synchronous request is a page's only way to read a blob without waiting, and it gives only text.
 * @param {Blob} blob
 */
function readAtOnce(blob) {
    // The first byte keeps the blob's own from being taken for a byte order mark.
    const address = URL.createObjectURL(new Blob(["-", blob]));
    const request = new XMLHttpRequest();
    try {
        request.open("GET", address, false);
        request.overrideMimeType("text/plain; charset=x-user-defined");
        request.send();
    } finally {
        URL.revokeObjectURL(address);
    }
    const text = request.responseText;
    if (text.length !== blob.size + 1) {
        throw new Error("the browser has lost a blob");
    }
    const bytes = new Uint8Array(blob.size);
    for (let index = 0; index < bytes.length; ++index) {
        bytes[index] = text.charCodeAt(index + 1);
    }
    return bytes;
}

/** @param {Blob} blob */
function isReadable(blob) {
    try {
        readAtOnce(blob);
        return true;
    } catch {
        return false;
    }
}

export class BlockCache {
    /** In the order of their last use. @type {Set<Block>} */
    #inMemory = new Set();
    /** Made before any other blob, so it is lost whenever they are. @type {Blob | undefined} */
    #testBlob;
    #canReadBlobs = false;

    /** If not, as under a strict content security policy, every block stays in memory. */
    canReadBlobs() {
        if (!this.#testBlob) {
            this.#testBlob = new Blob(["test"]);
            this.#canReadBlobs = isReadable(this.#testBlob);
        }
        return this.#canReadBlobs;
    }

    /** Safari loses a page's blobs along with its connection to the database. */
    hasLostBlobs() {
        return this.#testBlob !== undefined && this.#canReadBlobs && !isReadable(this.#testBlob);
    }

    /** Throws if the block's blob is lost. @param {Block} block */
    read(block) {
        if (this.#inMemory.size >= mostBlocksInMemory && this.canReadBlobs()) {
            this.#moveOutOldest();
        }
        if (!block.bytes && block.copy) {
            this.#readBack(block.copy.batch, block.copy.index);
        }
        block.bytes ??= new Uint8Array(blockSize);
        this.#inMemory.delete(block);
        this.#inMemory.add(block);
        return block.bytes;
    }

    /**
     * @param {Block} block
     * @param {Uint8Array} bytes
     * @param {number} offset
     */
    write(block, bytes, offset) {
        if (bytes.length === blockSize) {
            block.copy = undefined;
        }
        this.read(block).set(bytes, offset);
        block.copy = undefined;
    }

    /** @param {Block} block */
    discard(block) {
        this.#inMemory.delete(block);
        block.bytes = undefined;
        block.copy = undefined;
    }

    /** Blocks that are read from the blob only when they are asked for. @param {Blob} blob */
    blocksOf(blob) {
        /** @type {Batch} */
        const batch = { blob, blocks: [] };
        for (let index = 0; index * blockSize < blob.size; ++index) {
            batch.blocks.push({ copy: { batch, index } });
        }
        return [...batch.blocks];
    }

    #moveOutOldest() {
        const oldest = [];
        for (const block of this.#inMemory) {
            oldest.push(block);
            if (oldest.length === blocksMovedAtOnce) {
                break;
            }
        }
        const blocks = oldest.filter((block) => !block.copy);
        if (blocks.length > 0) {
            const batch = { blob: new Blob(blocks.flatMap((block) => block.bytes ?? [])), blocks };
            blocks.forEach((block, index) => (block.copy = { batch, index }));
        }
        for (const block of oldest) {
            block.bytes = undefined;
            this.#inMemory.delete(block);
        }
    }

    /**
     * @param {Batch} batch
     * @param {number} first
     */
    #readBack(batch, first) {
        const end = first + blocksReadAtOnce;
        const bytes = readAtOnce(batch.blob.slice(first * blockSize, end * blockSize));
        batch.blocks.slice(first, end).forEach((block, place) => {
            if (!block.bytes && block.copy?.batch === batch) {
                block.bytes = new Uint8Array(blockSize);
                block.bytes.set(bytes.subarray(place * blockSize, (place + 1) * blockSize));
                this.#inMemory.add(block);
            }
        });
    }
}
