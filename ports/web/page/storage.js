// Keeps the game's data folder, which is in memory, in the browser's database. Files are kept in blocks,
// so that a save costs what it changed. Each transaction holds every change that is not yet known to be
// stored, so whichever of them succeed, the database has the folder as it was at one moment.

import { answerTo } from "./database.js";

/** @typedef {{path: string, id: number, size: number, modified: number}} Entry */
/** @typedef {{format: number, entries: Entry[]}} List */

const folder = "/data";
const format = 1;
const blockSize = 16384;

/** @param {number} id */
function blocksOf(id) {
    return IDBKeyRange.bound([id, 0], [id, Infinity]);
}

export class Storage {
    /** The id in the database of each file in memory. @type {Map<number, number>} */
    #ids = new Map();
    #nextId = 0;
    /** Every id that may have blocks in the database. @type {Set<number>} */
    #stored = new Set();
    /** For each file in memory, its unstored blocks and the round that last changed each. @type {Map<number, Map<number, number>>} */
    #changes = new Map();
    #round = 0;
    #hasNews = false;

    /**
     * @param {IDBDatabase} database
     * @param {import("./game.js").Files} files
     */
    constructor(database, files) {
        this.database = database;
        this.files = files;
    }

    /** Fills the folder. Throws if what is stored cannot be read, and then nothing must be saved over it. */
    async load() {
        const reading = this.database.transaction(["list", "blocks"]);
        const request = /** @type {IDBRequest<List | undefined>} */ (reading.objectStore("list").get("files"));
        const list = (await answerTo(request)) ?? { format, entries: [] };
        if (list.format !== format) {
            throw new Error("the stored data is from a newer version");
        }
        for (const { path, id, size, modified } of list.entries) {
            const bytes = new Uint8Array(size);
            const blocks = /** @type {IDBRequest<{at: number, bytes: Uint8Array}[]>} */ (
                reading.objectStore("blocks").getAll(blocksOf(id))
            );
            for (const block of await answerTo(blocks)) {
                bytes.subarray(block.at).set(block.bytes.subarray(0, Math.max(size - block.at, 0)));
            }
            this.files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
            this.files.writeFile(path, bytes);
            this.files.utime(path, modified, modified);
            this.#ids.set(this.files.stat(path).ino, id);
            this.#stored.add(id);
            this.#nextId = Math.max(this.#nextId, id + 1);
        }
        this.#watch();
    }

    /** Call between the game's jobs, when its files are whole. The promise is broken if the browser refuses. */
    async save() {
        if (!this.#hasNews) {
            return;
        }
        this.#hasNews = false;
        const round = this.#round++;
        const writing = this.database.transaction(["list", "blocks"], "readwrite", { durability: "strict" });
        const blocks = writing.objectStore("blocks");
        const entries = this.#pathsIn(folder).map((path) => this.#putChanges(path, blocks));
        const gone = [...this.#stored].filter((id) => !entries.some((entry) => entry.id === id));
        for (const id of gone) {
            blocks.delete(blocksOf(id));
        }
        writing.objectStore("list").put({ format, entries }, "files");
        // So that it goes ahead even if the tab is closed at once.
        writing.commit();
        await new Promise((resolve, reject) => {
            writing.oncomplete = resolve;
            writing.onabort = () => {
                reject(writing.error ?? new Error("the browser stored nothing"));
            };
        });
        this.#noteStored(round, gone);
    }

    #watch() {
        const { files } = this;
        const { write, rename, unlink } = files;
        files.write = (stream, bytes, offset, length, position) => {
            const count = write(stream, bytes, offset, length, position);
            const start = position ?? stream.position - count;
            const changed = this.#changes.get(stream.node.id) ?? /** @type {Map<number, number>} */ (new Map());
            for (let block = Math.floor(start / blockSize); block * blockSize < start + count; ++block) {
                changed.set(block, this.#round);
            }
            this.#changes.set(stream.node.id, changed);
            this.#hasNews = true;
            return count;
        };
        files.rename = (from, to) => {
            rename(from, to);
            this.#hasNews = true;
        };
        files.unlink = (path) => {
            unlink(path);
            this.#hasNews = true;
        };
    }

    /**
     * @param {string} parent
     * @returns {string[]}
     */
    #pathsIn(parent) {
        return this.files
            .readdir(parent)
            .filter((name) => name !== "." && name !== "..")
            .map((name) => `${parent}/${name}`)
            .flatMap((path) => (this.files.isDir(this.files.stat(path).mode) ? this.#pathsIn(path) : [path]));
    }

    /**
     * @param {string} path
     * @param {IDBObjectStore} blocks
     * @returns {Entry}
     */
    #putChanges(path, blocks) {
        const { ino, size, mtime } = this.files.stat(path);
        const id = this.#ids.get(ino) ?? this.#nextId++;
        this.#ids.set(ino, id);
        this.#stored.add(id);
        for (const block of this.#changes.get(ino)?.keys() ?? []) {
            const bytes = new Uint8Array(Math.max(Math.min(blockSize, size - block * blockSize), 0));
            const stream = this.files.open(path, "r");
            this.files.read(stream, bytes, 0, bytes.length, block * blockSize);
            this.files.close(stream);
            blocks.put({ at: block * blockSize, bytes }, [id, block]);
        }
        return { path, id, size, modified: mtime.getTime() };
    }

    /**
     * @param {number} round
     * @param {number[]} gone
     */
    #noteStored(round, gone) {
        for (const [ino, changed] of this.#changes) {
            const later = [...changed].filter(([, changedIn]) => changedIn > round);
            if (later.length > 0) {
                this.#changes.set(ino, new Map(later));
            } else {
                this.#changes.delete(ino);
            }
        }
        for (const id of gone) {
            this.#stored.delete(id);
        }
        this.#ids = new Map([...this.#ids].filter(([, id]) => this.#stored.has(id)));
    }
}
