// Makes the saves and requests that io.js hands over. It has the database open only while it writes.

import { fetchReply } from "./network.js";
import { answerTo, beginWriting, completionOf, putSave, readList } from "./transaction.js";

/** @typedef {import("./io.js").Order} Order */

/** Throws if another tab has taken the database, or it has been cleared. @param {Order} order */
function connect({ name, version }) {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => opening.transaction?.abort();
    return answerTo(opening);
}

/** @param {Order} order */
async function write(order) {
    const connection = await connect(order);
    const writing = beginWriting(connection);
    connection.close();
    // A page that is being hidden does not wait for this save. It makes a later one itself, which may be stored first.
    if ((await readList(writing))?.stamp !== order.follows) {
        return false;
    }
    let offset = 0;
    putSave(writing, order.save, ({ length }) => order.bytes.slice(offset, (offset += length)));
    await completionOf(writing);
    return true;
}

addEventListener("message", (/** @type {MessageEvent<{id: number} & import("./io.js").Job>} */ { data }) => {
    const work = "order" in data ? write(data.order).catch(() => false) : fetchReply(...data.request);
    void work.then((answer) => {
        postMessage({ id: data.id, answer });
    });
});
postMessage(null);
