// Reads blocks out of blobs without waiting. A synchronous request is a page's only way to do that. It is slow, and
// its memory is freed late, so the blobs that are likely to be wanted next are fetched ahead in the usual way.

/** SQLite's page. */
export const blockSize = 4096;
const blocksInStretch = 32;
const mostBlobsFetched = 12;

const request = new XMLHttpRequest();

/** @param {Blob} blob */
function readAtOnce(blob) {
    // The reply is text, and the first byte keeps the blob's own from being taken for a byte order mark.
    const address = URL.createObjectURL(new Blob(["-", blob]));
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
export function isReadable(blob) {
    try {
        readAtOnce(blob);
        return true;
    } catch {
        return false;
    }
}

export class BlobReader {
    /** The oldest first. One that is on its way has no bytes. @type {Map<Blob, {bytes?: Uint8Array}>} */
    #fetched = new Map();
    /** What the last request read. @type {{blob: Blob, first: number, bytes: Uint8Array} | undefined} */
    #last;

    /**
     * The last block of a blob may be short. Throws if the blob is lost.
     * @param {Blob} blob
     * @param {number} index
     */
    read(blob, index) {
        const whole = this.#fetched.get(blob)?.bytes;
        const { first, bytes } = whole ? { first: 0, bytes: whole } : this.#stretchWith(blob, index);
        return bytes.subarray((index - first) * blockSize, (index - first + 1) * blockSize);
    }

    /** @param {Blob} blob */
    fetchAhead(blob) {
        const known = this.#fetched.get(blob);
        if (known) {
            this.#fetched.delete(blob);
            this.#fetched.set(blob, known);
            return;
        }
        if (this.#fetched.size >= mostBlobsFetched) {
            const [oldest] = this.#fetched.keys();
            this.#fetched.delete(oldest);
        }
        /** @type {{bytes?: Uint8Array}} */
        const content = {};
        this.#fetched.set(blob, content);
        // If this fails, so does the request that is made in its place.
        blob.arrayBuffer().then((buffer) => (content.bytes = new Uint8Array(buffer)), console.warn);
    }

    /**
     * A lone block is read alone. A second from the same blob is likely to be followed by more.
     * @param {Blob} blob
     * @param {number} index
     */
    #stretchWith(blob, index) {
        const last = this.#last?.blob === blob ? this.#last : undefined;
        if (last && index >= last.first && (index - last.first) * blockSize < last.bytes.length) {
            return last;
        }
        const end = index + (last ? blocksInStretch : 1);
        this.#last = { blob, first: index, bytes: readAtOnce(blob.slice(index * blockSize, end * blockSize)) };
        return this.#last;
    }
}
