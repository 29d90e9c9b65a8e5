// The browser's database, which one tab has at a time. A tab takes it by opening a later version, for which the
// browser waits until every other tab has finished writing and closed it. Unlike a Web Lock, that also works on a
// site without https. A tab that opens its own version again thereby learns whether another has had it meanwhile.

import { answerTo } from "./transaction.js";
import { within } from "./waiting.js";

const reopenTimeoutMs = 4000;
/** Each folder of a site has its own. */
const name = `hopstone ${new URL(".", location.href).pathname}`;

/** Gives nothing if the database has a later version. @param {IDBOpenDBRequest} request */
async function connectionOf(request) {
    try {
        return await answerTo(request);
    } catch (error) {
        if (request.error?.name === "VersionError") {
            return undefined;
        }
        throw error;
    }
}

/** Returns whether they were missing. @param {IDBDatabase} connection */
function makeStores(connection) {
    const isEmpty = connection.objectStoreNames.length === 0;
    if (isEmpty) {
        connection.createObjectStore("list");
        connection.createObjectStore("blocks");
    }
    return isEmpty;
}

export class Database {
    /** @type {IDBDatabase | undefined} */
    connection;
    /** Called if the database is found empty when it is opened again. @type {() => void} */
    onCleared = () => undefined;
    #version = 0;
    /** @type {HTMLIFrameElement | undefined} */
    #frame;
    #giveWay;

    /** @param {() => Promise<void>} giveWay Called when another tab wants the data, or has taken it. */
    constructor(giveWay) {
        this.#giveWay = giveWay;
    }

    async take() {
        for (;;) {
            const present = await answerTo(this.#factory().open(name));
            present.close();
            // The date keeps a version from coming round again after the site's data is cleared.
            const request = this.#factory().open(name, Math.max(present.version + 1, Date.now()));
            const attempt = { won: false };
            request.onupgradeneeded = () => {
                attempt.won = true;
                makeStores(request.result);
            };
            // Otherwise another tab got to this version, or a later one, first.
            const connection = await connectionOf(request);
            if (connection && attempt.won) {
                this.#version = connection.version;
                return this.#keep(connection);
            }
            connection?.close();
        }
    }

    /** Throws if the browser refuses, or another tab has had the data. */
    async reopen() {
        const frame = this.#frame;
        const connection = await within(reopenTimeoutMs, this.#openOwnVersion()).catch(() => {
            if (this.#frame === frame) {
                this.#replaceFrame();
            }
            return this.#openOwnVersion();
        });
        if (!connection) {
            await this.#giveWay();
            throw new Error("another tab has the data");
        }
        return connection;
    }

    /** What is being written is still finished. */
    close() {
        this.connection?.close();
        this.connection = undefined;
    }

    async #openOwnVersion() {
        const request = this.#factory().open(name, this.#version);
        request.onupgradeneeded = () => {
            if (makeStores(request.result)) {
                this.onCleared();
            } else {
                // The data was cleared, and another tab has stored its own since.
                request.transaction?.abort();
                void this.#giveWay();
            }
        };
        const connection = await connectionOf(request);
        return connection && this.#keep(connection);
    }

    /**
     * Once WebKit has lost the process that holds its databases, a document's `indexedDB` fails for good. That of a
     * new document works, so later connections are made through an empty frame.
     */
    #replaceFrame() {
        this.#frame?.remove();
        this.#frame = document.body.appendChild(Object.assign(document.createElement("iframe"), { hidden: true }));
    }

    #factory() {
        return (this.#frame?.contentWindow ?? window).indexedDB;
    }

    /** @param {IDBDatabase} connection */
    #keep(connection) {
        if (this.connection) {
            connection.close();
            return this.connection;
        }
        this.connection = connection;
        connection.onversionchange = async () => {
            await this.#giveWay();
            this.close();
        };
        return connection;
    }
}
