// The bytes of the game's files, in blocks. SQLite reads without waiting, so every block must be at hand, and yet
// a phone ends a page that holds too much. Past a limit, the blocks that were used longest ago move into blobs
// on the disk, and are read back when they are asked for.

import { BlobMover } from "./blob_mover.js";
import { BlobReader, blockSize, isReadable } from "./blob_reader.js";

/** @typedef {{bytes?: Uint8Array<ArrayBuffer>, copy?: {blob: Blob, index: number}}} Block */

const mostBlocksInMemory = (64 * 1024 * 1024) / blockSize;
const blocksInBlob = 256;

export class BlockCache {
    /** In the order of their last use. @type {Set<Block>} */
    #inMemory = new Set();
    /** Memory is used again, since the browser may be slow to collect it. @type {Uint8Array<ArrayBuffer>[]} */
    #spare = [];
    #reader = new BlobReader();
    #mover = new BlobMover();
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

    finishMoves() {
        return this.#mover.finishMoves();
    }

    /** Throws if the block's blob is lost. @param {Block} block */
    read(block) {
        if (this.#inMemory.size >= mostBlocksInMemory && this.canReadBlobs()) {
            this.#moveOutOldest();
        }
        if (!block.bytes) {
            const content = block.copy ? this.#reader.read(block.copy.blob, block.copy.index) : [];
            block.bytes = this.#spare.pop() ?? new Uint8Array(blockSize);
            block.bytes.fill(0, content.length).set(content);
        }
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
        this.#takeMemoryOf(block);
        block.copy = undefined;
    }

    /**
     * Blocks that are read from the blob only when they are asked for.
     * @param {Blob} whole
     * @returns {Block[]}
     */
    blocksOf(whole) {
        const blocks = [];
        for (let start = 0; start < whole.size; start += blocksInBlob * blockSize) {
            const blob = whole.slice(start, start + blocksInBlob * blockSize);
            for (let index = 0; index * blockSize < blob.size; ++index) {
                blocks.push({ copy: { blob, index } });
            }
        }
        return blocks;
    }

    /**
     * For neighbours that are likely to be read soon. A stray block, as of an index, is not worth its whole blob.
     * @param {(Block | undefined)[]} blocks
     */
    fetchAhead(blocks) {
        const blob = blocks[0]?.copy?.blob;
        if (blob && blocks.every((block) => block?.copy?.blob === blob && !block.bytes)) {
            this.#reader.fetchAhead(blob);
        }
    }

    /**
     * One blob of these blocks, made without reading back those that are in blobs already.
     * @param {(Block | undefined)[]} blocks
     */
    join(blocks) {
        /** @type {(Uint8Array<ArrayBuffer> | {blob: Blob, first: number, end: number})[]} */
        const parts = [];
        for (const block of blocks) {
            const last = parts.at(-1);
            const copy = block?.copy;
            if (!copy) {
                parts.push(block?.bytes ?? new Uint8Array(blockSize));
            } else if (last && "blob" in last && last.blob === copy.blob && last.end === copy.index) {
                ++last.end;
            } else {
                parts.push({ blob: copy.blob, first: copy.index, end: copy.index + 1 });
            }
        }
        return new Blob(
            parts.map((part) =>
                "blob" in part ? part.blob.slice(part.first * blockSize, part.end * blockSize) : part,
            ),
        );
    }

    #moveOutOldest() {
        const oldest = [];
        for (const block of this.#inMemory) {
            oldest.push(block);
            if (oldest.length === blocksInBlob) {
                break;
            }
        }
        const blocks = oldest.filter((block) => !block.copy);
        if (blocks.length > 0) {
            const blob = new Blob(blocks.flatMap((block) => block.bytes ?? []));
            const copies = blocks.map((block, index) => (block.copy = { blob, index }));
            void this.#mover.move(blob).then((moved) => {
                copies.forEach((copy) => (copy.blob = moved));
            });
        }
        for (const block of oldest) {
            this.#takeMemoryOf(block);
        }
    }

    /** @param {Block} block */
    #takeMemoryOf(block) {
        if (block.bytes) {
            this.#spare.push(block.bytes);
        }
        block.bytes = undefined;
        this.#inMemory.delete(block);
    }
}
