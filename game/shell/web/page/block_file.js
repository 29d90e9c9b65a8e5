// A file's content. It grows and shrinks without being copied.

import { blockSize } from "./blob_reader.js";
import { nextTask } from "./waiting.js";

const bytesAtOnce = 1024 * 1024;
/** A picked file can change or go away, so one that is no larger is copied at once. */
const largestCopiedFile = 16 * 1024 * 1024;
/** In blocks. A file is taken to be read in order if it skips no more than the first of these. */
const stepsAhead = [16, 128, 256, 384, 512];
const neighboursAhead = 4;

/**
 * Calls `visit` for each block that a range of bytes touches, with the place of that part in the block and in the range.
 * @param {number} position
 * @param {number} length
 * @param {(index: number, offset: number, done: number, count: number) => void} visit
 */
function forEachPart(position, length, visit) {
    for (let done = 0; done < length;) {
        const offset = (position + done) % blockSize;
        const count = Math.min(blockSize - offset, length - done);
        visit(Math.floor((position + done) / blockSize), offset, done, count);
        done += count;
    }
}

export class BlockFile {
    size = 0;
    /** A block that was never written is missing, and reads as zeros. @type {(import("./block_cache.js").Block | undefined)[]} */
    #blocks = [];
    #cache;
    /** The last block that was read and was not in memory. */
    #lastMissed = 0;

    /** @param {import("./block_cache.js").BlockCache} cache */
    constructor(cache) {
        this.#cache = cache;
    }

    /**
     * Returns how many bytes there were.
     * @param {Uint8Array} into
     * @param {number} position
     */
    read(into, position) {
        const length = Math.max(Math.min(into.length, this.size - position), 0);
        forEachPart(position, length, (index, offset, done, count) => {
            const block = this.#blocks[index];
            if (block) {
                this.#fetchAheadOf(index);
                into.set(this.#cache.read(block).subarray(offset, offset + count), done);
            } else {
                into.fill(0, done, done + count);
            }
        });
        return length;
    }

    /**
     * @param {Uint8Array} bytes
     * @param {number} position
     */
    write(bytes, position) {
        forEachPart(position, bytes.length, (index, offset, done, count) => {
            const block = (this.#blocks[index] ??= {});
            this.#cache.write(block, bytes.subarray(done, done + count), offset);
            this.size = Math.max(this.size, position + done + count);
        });
    }

    /** @param {number} size */
    resize(size) {
        const count = Math.ceil(size / blockSize);
        if (size < this.size) {
            this.write(new Uint8Array(count * blockSize - size), size);
        }
        for (const block of this.#blocks.splice(count)) {
            if (block) {
                this.#cache.discard(block);
            }
        }
        this.size = size;
    }

    /** For a file that is empty. @param {Blob} blob */
    async fillFrom(blob) {
        if (blob.size > largestCopiedFile && this.#cache.canReadBlobs()) {
            this.#blocks = this.#cache.blocksOf(blob);
            this.size = blob.size;
            return;
        }
        for (let position = 0; position < blob.size; position += bytesAtOnce) {
            this.write(new Uint8Array(await blob.slice(position, position + bytesAtOnce).arrayBuffer()), position);
        }
    }

    /** Waits until the blocks that have left memory are on the disk, for a writer that could outrun it. */
    finishMoves() {
        return this.#cache.finishMoves();
    }

    async toBlob() {
        const parts = [];
        for (let position = 0; position < this.size; position += bytesAtOnce) {
            const length = Math.min(bytesAtOnce, this.size - position);
            const first = position / blockSize;
            const blocks = Array.from(
                { length: Math.ceil(length / blockSize) },
                (_, place) => this.#blocks[first + place],
            );
            parts.push(this.#cache.join(blocks).slice(0, length));
            if (position + length < this.size) {
                // Frames go on, and the browser takes each part out of the page's memory.
                await nextTask();
            }
        }
        return new Blob(parts);
    }

    /** @param {number} index */
    #fetchAheadOf(index) {
        if (this.#blocks[index]?.bytes) {
            return;
        }
        const isInOrder = index > this.#lastMissed && index <= this.#lastMissed + stepsAhead[0];
        this.#lastMissed = index;
        for (const step of isInOrder ? stepsAhead : []) {
            this.#cache.fetchAhead(this.#blocks.slice(index + step, index + step + neighboursAhead));
        }
    }
}
