// Loads the game and the player's data, and starts it.

import { BlockCache } from "./block_cache.js";
import { Database } from "./database.js";
import { canvas } from "./elements.js";
import { inboxPath } from "./files.js";
import { Folder } from "./folder.js";
import { giveLanguagesTo, loadLikelyLanguage } from "./language.js";
import { lettering, loadOwnFonts } from "./lettering.js";
import { instantiate } from "./program.js";
import { Shell } from "./shell.js";
import { Storage } from "./storage.js";
import { showMessage, showProgress } from "./veil.js";
import { words } from "./words.js";

/** A suspended tab does not answer, and the browser then does not say that it is waiting for one. */
const longestSilentWaitMs = 2000;

// A host may compress it, so its length is taken from the page and not from the reply.
async function downloadGame() {
    const response = await fetch(new URL("game.wasm", import.meta.url));
    if (!response.ok || !response.body) {
        throw new Error(`game.wasm: ${String(response.status)}`);
    }
    let arrived = 0;
    /** @type {TransformStream<Uint8Array, Uint8Array>} */
    const counter = new TransformStream({
        transform(chunk, onward) {
            arrived += chunk.length;
            showProgress(arrived / Number(canvas.dataset.bytes));
            onward.enqueue(chunk);
        },
    });
    // It is compiled as it comes, which needs a type that not every host gives.
    const headers = { "Content-Type": "application/wasm" };
    return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
}

/** @param {Database} database */
async function takeDatabase(database) {
    const timer = setTimeout(() => {
        showMessage(words.waitingForTab);
    }, longestSilentWaitMs);
    try {
        return await database.take();
    } finally {
        clearTimeout(timer);
    }
}

/**
 * Gives nothing if the browser refuses it, on a second connection too.
 * @param {Folder} folder
 * @param {() => void} giveWay Called when another tab wants the data.
 */
async function openStorage(folder, giveWay) {
    const database = new Database(giveWay);
    for (let attempt = 0; attempt < 2; ++attempt) {
        try {
            const storage = new Storage(database, folder);
            await storage.load(await takeDatabase(database));
            return storage;
        } catch (error) {
            console.warn(error);
            database.close();
            folder.clear();
        }
    }
    return undefined;
}

// Fonts and languages that came before the worker did are fetched again, for it to keep.
async function prepareForOffline() {
    await navigator.serviceWorker.register("worker.js");
    navigator.serviceWorker.addEventListener("controllerchange", () => {
        const names = performance.getEntriesByType("resource").map(({ name }) => name);
        void Promise.allSettled(names.filter((name) => /\/(fonts|languages)\//.test(name)).map((name) => fetch(name)));
    });
}

const language = loadLikelyLanguage();

async function start() {
    const loading = Promise.all([downloadGame(), loadOwnFonts(), language]);
    // A context is slow to make, so this is done during the download. The game is given the same one.
    if (!canvas.getContext("webgl2", { alpha: false, depth: false, antialias: false })) {
        loading.catch(console.info);
        await language;
        showMessage(words.noWebGL);
        return;
    }
    const [program] = await loading;
    const game = await instantiate(program, lettering);
    if (!game.openWebGL("#game")) {
        showMessage(words.noWebGL);
        return;
    }
    giveLanguagesTo(game.FS);
    const cache = new BlockCache();
    const folders = { cache, data: new Folder(game.FS, "/data", cache), inbox: new Folder(game.FS, inboxPath, cache) };
    // A tab that was opened in the background has no frames, and leaves the data to the one in front.
    await new Promise(requestAnimationFrame);

    /** @type {{shell?: Shell, hasGivenWay?: boolean}} */
    const tab = {};
    const storage = await openStorage(folders.data, () => {
        tab.hasGivenWay = true;
        tab.shell?.end();
        showMessage(words.elsewhere, words.playHere);
    });
    if (!tab.hasGivenWay) {
        tab.shell = new Shell(game, program, folders, storage);
    }
    // Only a site with https, or on this machine, may have a worker.
    prepareForOffline().catch(console.info);
}

start().catch(async (/** @type {unknown} */ error) => {
    await language;
    showMessage(words.cannotLoad, words.tryAgain);
    console.error(error);
});
