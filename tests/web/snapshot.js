// The page's database, read and written without the page's own code. A snapshot is JSON, with its bytes in base64.

import fs from "node:fs";
import path from "node:path";
import { hopstone, scratch } from "./support.js";

export const databaseName = "hopstone /games/hop/";

/** Runs in a page. */
export async function readDatabase(name) {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open(name));
    const reading = database.transaction(["list", "blocks"]);
    const list = await answer(reading.objectStore("list").get("files"));
    const keys = await answer(reading.objectStore("blocks").getAllKeys());
    const values = await answer(reading.objectStore("blocks").getAll());
    database.close();
    const blocks = values.map(({ at, bytes }, index) => ({
        key: keys[index],
        at,
        bytes: btoa(String.fromCharCode(...bytes)),
    }));
    return { version: database.version, list, blocks };
}

/** Runs in a page. */
export function writeDatabase({ name, version, list, blocks }) {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
        request.result.createObjectStore("list").put(list, "files");
        const store = request.result.createObjectStore("blocks");
        for (const { key, at, bytes } of blocks) {
            store.put({ at, bytes: Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0)) }, key);
        }
    };
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result.close());
        request.onerror = () => reject(request.error);
    });
}

/** Writes a snapshot's files into a new folder, for the desktop game to read. */
export function folderOf({ list, blocks }) {
    const folder = scratch();
    for (const entry of list.entries) {
        const content = Buffer.alloc(entry.size);
        for (const { at, bytes } of blocks.filter((block) => block.key[0] === entry.id && block.at < entry.size)) {
            Buffer.from(bytes, "base64").copy(content, at);
        }
        const file = path.join(folder, path.relative("/data", entry.path));
        fs.mkdirSync(path.dirname(file), { recursive: true });
        fs.writeFileSync(file, content);
    }
    return folder;
}

/** What a Playwright page or WebKit has stored now. */
export async function storedFolder(page) {
    return folderOf(await page.evaluate(readDatabase, databaseName));
}

/** Those of one table, best first. */
export function scoresIn(folder, mode = "endless") {
    return JSON.parse(hopstone("scores", "--json", "--mode", mode, "--data-dir", folder)).map((run) => run.score);
}
