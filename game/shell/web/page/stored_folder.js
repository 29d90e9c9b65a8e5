// The data folder as the browser's database holds it: a list of files, and each file's blocks. A save costs what it
// changed. Each transaction holds every change that is not yet known to be stored, so whichever of them succeed,
// the database has the folder as it was at one moment.

import { blockSize } from "./blob_reader.js";
import { isWebKit } from "./browser_kind.js";
import { answerTo, beginWriting, blocksFrom, completionOf, putSave, readList } from "./transaction.js";

/** @typedef {import("./block_file.js").BlockFile} BlockFile */
/** @typedef {import("./transaction.js").Entry} Entry */
/** @typedef {import("./transaction.js").Save} Save */
/** @typedef {(block: import("./transaction.js").Block, into: Uint8Array) => Uint8Array} ReadBlock */
/** @typedef {{at: number, bytes: Uint8Array}} StoredBlock */
/** @typedef {{entry: Required<Entry>, blocks: StoredBlock[]}} FileStart */
/** `unstored` has each block that has changed, and the number of its last change. */
/** @typedef {{id?: number, blockSize: number, unstored: Map<number, number>}} FileState */

const format = 2;
/** A file of format 1 keeps these until it is replaced, so that nothing has to be written anew. */
const format1BlockSize = 16384;
const blocksLoadedAtOnce = 1024;
/** What is in here is written only to be handed over. */
const exportsFolder = "/data/exports/";
/** The store's backups, with their drafts and journals. None of them is ever renamed to be the store. */
const copiesOfStore = /^\/data\/scores\.(backup|older|v\d+)\.db/;

/**
 * A draft is of no use after a reload, so it need not be stored whole. Its busy blocks, such as those of an index, wait
 * until they have been left alone for this many changes, or until it is renamed.
 */
const changesThatDraftsWait = 1000;

/**
 * The blocks that a transaction takes.
 * @param {string} path
 * @param {FileState} state
 * @param {number} changes How many there had been when it began.
 */
function blocksDue(path, { unstored }, changes) {
    const last = path.endsWith(".part") ? changes - changesThatDraftsWait : changes;
    return [...unstored].filter(([, change]) => change <= last).map(([block]) => block);
}

/** The browser copies what it is given at once, and a new buffer for each block is slow to make. */
const usualBuffer = new Uint8Array(blockSize);

/** @param {number} length */
function bufferOf(length) {
    return length === blockSize ? usualBuffer : new Uint8Array(length);
}

/**
 * No other tab writes while the connection is open, so a file need not be read in one transaction.
 * @param {IDBObjectStore} blocks
 * @param {number} id
 * @param {number} first
 */
function readBlocks(blocks, id, first) {
    const range = IDBKeyRange.bound([id, first], [id, first + blocksLoadedAtOnce - 1]);
    const request = /** @type {IDBRequest<StoredBlock[]>} */ (blocks.getAll(range));
    return answerTo(request);
}

/** @param {IDBDatabase} connection */
function blocksIn(connection) {
    return connection.transaction("blocks").objectStore("blocks");
}

/**
 * The list of files, and the start of each, which for most is the whole. It needs no game, so it can be read while that
 * is loading. Throws if what is stored cannot be read, and then nothing must be saved over it.
 * @param {IDBDatabase} connection
 * @returns {Promise<FileStart[]>}
 */
export async function readFileStarts(connection) {
    const list = (await readList(connection.transaction("list"))) ?? { format, entries: [] };
    if (list.format > format) {
        throw new Error("the stored data is from a newer version");
    }
    const blocks = blocksIn(connection);
    return Promise.all(
        list.entries.map(async (entry) => ({
            entry: { blockSize: format1BlockSize, ...entry },
            blocks: await readBlocks(blocks, entry.id, 0),
        })),
    );
}

/**
 * @param {IDBDatabase} connection
 * @param {FileStart} start
 * @param {BlockFile} file
 */
async function loadFile(connection, { entry, blocks }, file) {
    for (let first = 0; first * entry.blockSize < entry.size; first += blocksLoadedAtOnce) {
        for (const { at, bytes } of first === 0 ? blocks : await readBlocks(blocksIn(connection), entry.id, first)) {
            file.write(bytes, at);
        }
        await file.finishMoves();
    }
    file.resize(entry.size);
}

export class StoredFolder {
    /** How many changes there have been, and how many of them are known to be stored. */
    changes = 0;
    storedChanges = 0;
    /** How many blocks have changed since the last transaction began. */
    newlyChangedBlocks = 0;

    /** That of the last save that this page is known to have stored. @type {number | undefined} */
    #stamp;
    /** @type {WeakMap<BlockFile, FileState>} */
    #states = new WeakMap();
    /** Every id that may have blocks in the database. @type {Set<number>} */
    #storedIds = new Set();
    #nextId = 0;
    /** Then backups are left out for the rest of the visit, so that they do not keep new runs from being stored. */
    #isShortOfRoom = false;
    #folder;

    /** @param {import("./folder.js").Folder} folder */
    constructor(folder) {
        this.#folder = folder;
    }

    /**
     * Fills the folder. Throws if what is stored cannot be read, and then nothing must be saved over it.
     * @param {IDBDatabase} connection
     * @param {FileStart[]} starts
     */
    async load(connection, starts) {
        for (const start of starts) {
            const { entry } = start;
            const file = this.#folder.create(entry.path, entry.modified);
            await loadFile(connection, start, file);
            this.#states.set(file, { id: entry.id, blockSize: entry.blockSize, unstored: new Map() });
            this.#storedIds.add(entry.id);
            this.#nextId = Math.max(this.#nextId, entry.id + 1);
        }
        this.#folder.onChange = this.#noteChange.bind(this);
    }

    /** For a database that has been cleared. */
    markAllUnstored() {
        this.#stamp = undefined;
        for (const { file } of this.#folder.entries()) {
            this.#noteChange(file, 0, file.size);
        }
    }

    /**
     * The transaction is complete before this first waits, so Chromium stores it even if the tab is closed at once.
     * @param {IDBDatabase} connection
     */
    async write(connection) {
        await this.#save(async (save, read) => {
            const writing = beginWriting(connection);
            putSave(writing, save, (block) => read(block, bufferOf(block.length)));
            // WebKit never ends a committed transaction whose page has gone, and the next page would wait for ever.
            if (!isWebKit) {
                writing.commit();
            }
            await completionOf(writing).finally(async () => {
                if (writing.error?.name === "QuotaExceededError") {
                    await this.#dropCopies(connection);
                }
            });
            return true;
        });
    }

    /**
     * Gives whether the writer has stored it. It stores only a save that follows one of this page's.
     * @param {import("./io.js").Writer} writer
     * @param {IDBDatabase} connection
     */
    async handOver(writer, { name, version }) {
        const follows = this.#stamp;
        if (follows === undefined) {
            return false;
        }
        return this.#save((save, read) => {
            const bytes = new Uint8Array(save.blocks.reduce((sum, { length }) => sum + length, 0));
            let offset = 0;
            for (const block of save.blocks) {
                read(block, bytes.subarray(offset, (offset += block.length)));
            }
            return writer({ name, version, follows, save, bytes });
        });
    }

    /** @param {(save: Save, read: ReadBlock) => Promise<boolean>} store It reads the blocks before it first waits. */
    async #save(store) {
        const changes = this.changes;
        const files = this.#folder.entries().filter(({ path }) => this.#isToBeStored(path));
        /** @type {Save} */
        const save = { list: { format, entries: [], stamp: Math.random() }, blocks: [], ends: [] };
        const filesById = new Map(files.map((entry) => [this.#addChanges(entry, save), entry.file]));
        const removedIds = [...this.#storedIds].filter((id) => !filesById.has(id));
        save.ends.push(...removedIds.map((id) => ({ id, count: 0 })));
        this.newlyChangedBlocks = 0;
        const isStored = await store(save, ({ id, at }, into) => {
            filesById.get(id)?.read(into, at);
            return into;
        });
        if (!isStored) {
            return false;
        }
        this.#stamp = save.list.stamp;
        this.storedChanges = Math.max(this.storedChanges, changes);
        removedIds.forEach((id) => this.#storedIds.delete(id));
        for (const { path, file } of files) {
            const state = this.#stateOf(file);
            blocksDue(path, state, changes).forEach((block) => state.unstored.delete(block));
        }
        return true;
    }

    /**
     * A full database refuses any transaction that puts something, even if it deletes more, so this one only deletes.
     * Until the next save the list still has those files, which would be loaded as zeros and found damaged.
     * @param {IDBDatabase} connection
     */
    #dropCopies(connection) {
        this.#isShortOfRoom = true;
        const dropping = beginWriting(connection);
        for (const { file } of this.#folder.entries().filter(({ path }) => copiesOfStore.test(path))) {
            const { id } = this.#stateOf(file);
            if (id !== undefined) {
                dropping.objectStore("blocks").delete(blocksFrom(id, 0));
            }
        }
        return completionOf(dropping);
    }

    /** @param {string} path */
    #isToBeStored(path) {
        return !path.startsWith(exportsFolder) && !(this.#isShortOfRoom && copiesOfStore.test(path));
    }

    /**
     * Returns the file's id.
     * @param {import("./folder.js").FolderEntry} entry
     * @param {Save} save
     */
    #addChanges({ path, file, modified }, save) {
        const state = this.#stateOf(file);
        const id = (state.id ??= this.#nextId++);
        this.#storedIds.add(id);
        const count = Math.ceil(file.size / state.blockSize);
        const changed = blocksDue(path, state, this.changes);
        for (const index of changed.filter((block) => block < count)) {
            const at = index * state.blockSize;
            save.blocks.push({ id, index, at, length: Math.min(state.blockSize, file.size - at) });
        }
        if (changed.some((block) => block >= count)) {
            save.ends.push({ id, count });
        }
        save.list.entries.push({ path, id, size: file.size, modified, blockSize: state.blockSize });
        return id;
    }

    /** @param {BlockFile} file */
    #stateOf(file) {
        const state = this.#states.get(file) ?? /** @type {FileState} */ ({ blockSize, unstored: new Map() });
        this.#states.set(file, state);
        return state;
    }

    /**
     * @param {BlockFile} file
     * @param {number} from
     * @param {number} to
     */
    #noteChange(file, from, to) {
        const state = this.#stateOf(file);
        ++this.changes;
        for (let block = Math.floor(from / state.blockSize); block * state.blockSize < to; ++block) {
            // A file with no id yet is most often a journal, which is gone before the next transaction.
            const isNew = state.id !== undefined && !state.unstored.has(block);
            this.newlyChangedBlocks += isNew ? 1 : 0;
            state.unstored.set(block, this.changes);
        }
    }
}
