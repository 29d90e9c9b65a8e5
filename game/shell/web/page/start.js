// Loads the game and the player's data, and starts it.

import { BlockCache } from "./block_cache.js";
import { Database } from "./database.js";
import { canvas } from "./elements.js";
import { settled } from "./events.js";
import { inboxPath } from "./files.js";
import { Folder } from "./folder.js";
import { downloadAndWarmUp, io } from "./helpers.js";
import { pauseJob } from "./jobs.js";
import { giveLanguagesTo, loadLikelyLanguage } from "./language.js";
import { lettering, loadOwnFonts } from "./lettering.js";
import { instantiate, isKept } from "./program.js";
import { Shell } from "./shell.js";
import { Storage } from "./storage.js";
import { readFileStarts } from "./stored_folder.js";
import { fitCanvas } from "./surface.js";
import { showMessage, showProgress } from "./veil.js";
import { words } from "./words.js";

/** A suspended tab does not answer, and the browser then does not say that it is waiting for one. */
const longestSilentWaitMs = 2000;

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

/** @type {{shell?: Shell, hasGivenWay?: boolean}} */
const tab = {};

/** For when another tab wants the data. */
async function giveWay() {
    tab.hasGivenWay = true;
    await tab.shell?.end();
    showMessage(words.elsewhere, words.playHere);
}

/**
 * Gives nothing if the browser refuses it, on a second connection too, or if another tab has taken it meanwhile.
 * @param {Promise<Folder>} folder It is waited for only once the database has been read.
 */
async function openStorage(folder) {
    const database = new Database(giveWay);
    for (let attempt = 0; attempt < 2 && !tab.hasGivenWay; ++attempt) {
        try {
            const connection = await takeDatabase(database);
            const starts = await readFileStarts(connection);
            const storage = new Storage(database, await folder);
            await storage.load(connection, starts);
            void io.then(({ write }) => (storage.writer = write));
            return storage;
        } catch (error) {
            console.warn(error);
            database.close();
            (await folder).clear();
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

// In the page's head, this would have the browser fetch icons while the game starts.
void settled.then(() => {
    const manifest = { rel: "manifest", href: new URL("manifest.json", import.meta.url).href };
    document.head.append(Object.assign(document.createElement("link"), manifest));
});

// A host may compress it, so its length is taken from the page and not from the reply.
const download = downloadAndWarmUp((bytes) => {
    showProgress(bytes / Number(canvas.dataset.bytes));
});
const wasKept = isKept();
const language = loadLikelyLanguage();

async function loadGame() {
    const [game, program] = await Promise.all([
        instantiate(download, lettering, pauseJob),
        download,
        loadOwnFonts(),
        language,
    ]);
    giveLanguagesTo(game.FS);
    const cache = new BlockCache();
    const folders = { cache, data: new Folder(game.FS, "/data", cache), inbox: new Folder(game.FS, inboxPath, cache) };
    return { game, program, folders };
}

async function start() {
    const loading = loadGame();
    loading.catch(console.info);
    // A context is slow to make, or to resize, so this is done during the download. The game is given the same one.
    fitCanvas();
    if (!canvas.getContext("webgl2", { alpha: false, depth: false, antialias: false })) {
        await language;
        showMessage(words.noWebGL);
        return;
    }
    // Taking the data stops the game in any other tab, so it waits for a download that may be long or may fail.
    if (!(await wasKept)) {
        await loading;
    }
    // A tab that was opened in the background has no frames, and leaves the data to the one in front.
    await new Promise(requestAnimationFrame);

    const storage = await openStorage(loading.then(({ folders }) => folders.data));
    const { game, program, folders } = await loading;
    if (!game.openWebGL("#game")) {
        showMessage(words.noWebGL);
    } else if (!tab.hasGivenWay) {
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
