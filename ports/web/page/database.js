// The browser's database, which one tab has at a time. A tab takes it by opening the next version, for
// which the browser waits until every other tab has finished writing and let go. Unlike a Web Lock,
// that also works on a site without https.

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

/** Each folder of a site has its own. @param {() => void} whileBlocked */
export async function takeDatabase(whileBlocked) {
    const name = `hopstone ${new URL(".", location.href).pathname}`;
    for (;;) {
        const present = await answerTo(indexedDB.open(name));
        present.close();
        const request = indexedDB.open(name, present.version + 1);
        const attempt = { won: false };
        request.onblocked = whileBlocked;
        request.onupgradeneeded = () => {
            attempt.won = true;
            if (request.result.objectStoreNames.length === 0) {
                request.result.createObjectStore("list");
                request.result.createObjectStore("blocks");
            }
        };
        // Otherwise another tab got to this version, or a later one, first.
        const database = await answerTo(request).catch((/** @type {unknown} */ error) => {
            if (!(error instanceof DOMException && error.name === "VersionError")) {
                throw error;
            }
        });
        if (database && attempt.won) {
            return database;
        }
        database?.close();
    }
}
