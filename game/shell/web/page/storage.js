// When the data folder is stored, and what happens if that fails. iOS drops a hidden page's connection to the
// database, and suspends a hidden page that another tab would then wait for. So a hidden page closes its
// connection, and a write that fails is made again on a new one.

import { StoredFolder } from "./stored_folder.js";
import { nextTask, within } from "./waiting.js";

/** A connection that is lost does not always say so. */
const writeTimeoutMs = 10000;
const firstRetryMs = 1000;
const longestRetryMs = 30000;
/** More would make the next transaction too long for the time between two frames. */
const mostWaitingBlocks = 128;
/** More take all the time that a slow phone's frame leaves. */
const fewBlocks = 8;
const usualWriteMs = 100;

export class Storage {
    /** Called when a write has failed on a new connection too. @type {() => void} */
    onFailure = () => undefined;
    /** @type {import("./io.js").Writer | undefined} */
    writer;

    #database;
    #folder;
    #stored;
    #writesUnderWay = 0;
    #writeBeganAt = 0;
    #failuresInARow = 0;
    #retryAt = 0;
    #isHidden = false;

    /**
     * @param {import("./database.js").Database} database
     * @param {import("./folder.js").Folder} folder
     */
    constructor(database, folder) {
        this.#database = database;
        this.#folder = folder;
        this.#stored = new StoredFolder(folder);
        database.onCleared = () => {
            this.#stored.markAllUnstored();
        };
    }

    /**
     * @param {IDBDatabase} connection
     * @param {import("./stored_folder.js").FileStart[]} starts
     */
    load(connection, starts) {
        return this.#stored.load(connection, starts);
    }

    /** Whether work that can wait should write no more for now. */
    isBehind() {
        return this.#writesUnderWay > 0 && this.#stored.newlyChangedBlocks > mostWaitingBlocks;
    }

    /** Whether the next save would take the page's own thread long. */
    hasManyChanges() {
        return !this.writer && this.#stored.newlyChangedBlocks > fewBlocks;
    }

    /** Whether a write is under way, and has not yet hung. */
    isWriteSoonDone() {
        return this.#writesUnderWay > 0 && performance.now() < this.#writeBeganAt + usualWriteMs;
    }

    /** Whether to save now. Ask often, between the game's jobs, when its files are whole. */
    isDue() {
        return this.#writesUnderWay === 0 && this.#hasChanges() && performance.now() >= this.#retryAt;
    }

    /** Ends any wait after a failure, for a change that the player would miss. */
    retrySoon() {
        this.#retryAt = 0;
    }

    /** Gives whether all that the folder holds now has been stored. */
    saveNow() {
        return this.#save(undefined);
    }

    /** The same, through the writer if it can be. Call only when one is due. */
    saveInBackground() {
        return this.#save(this.#tryHandingOver());
    }

    /** @param {Promise<boolean> | undefined} handing Whatever the writer does not store, the page does. */
    async #save(handing) {
        ++this.#writesUnderWay;
        this.#writeBeganAt = performance.now();
        const isStored = (handing && (await handing)) || (await this.#tryWriting()) || (await this.#tryWriting());
        --this.#writesUnderWay;
        if (isStored) {
            this.#failuresInARow = 0;
            this.#retryAt = 0;
        } else {
            this.#retryAt = performance.now() + Math.min(firstRetryMs * 2 ** this.#failuresInARow, longestRetryMs);
            ++this.#failuresInARow;
            this.onFailure();
        }
        return isStored;
    }

    /** Stores what is left, and leaves the database free for another tab. */
    suspend() {
        this.#isHidden = true;
        void this.saveNow();
        this.#closeSoonIfHidden();
    }

    /** If another tab has had the data meanwhile, this one gives way. */
    async resume() {
        this.#isHidden = false;
        this.#retryAt = 0;
        await this.#database.reopen().catch(console.warn);
        this.#closeSoonIfHidden();
    }

    #hasChanges() {
        return this.#stored.changes > this.#stored.storedChanges;
    }

    /** Not at once, since a page that is being closed is hidden first, and then has more to store. */
    #closeSoonIfHidden() {
        void nextTask().then(() => {
            if (this.#isHidden) {
                this.#database.close();
            }
        });
    }

    #tryHandingOver() {
        const { connection } = this.#database;
        if (!this.writer || !connection || this.#folder.hasFailed) {
            return undefined;
        }
        return within(writeTimeoutMs, this.#stored.handOver(this.writer, connection)).catch(() => {
            // Otherwise each save would wait as long.
            this.writer = undefined;
            return false;
        });
    }

    async #tryWriting() {
        try {
            if (this.#hasChanges()) {
                await within(writeTimeoutMs, this.#write());
            }
            return true;
        } catch (error) {
            console.warn(error);
            this.#database.close();
            return false;
        }
    }

    async #write() {
        const connection = this.#database.connection ?? (await this.#database.reopen());
        if (this.#isHidden) {
            this.#closeSoonIfHidden();
        }
        if (this.#folder.hasFailed) {
            throw new Error("the files may not be whole");
        }
        await this.#stored.write(connection);
    }
}
