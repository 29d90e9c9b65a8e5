// Loads the game and the player's data, and starts it.

import { takeDatabase } from "./database.js";
import { canvas } from "./elements.js";
import loadGame from "./game.js";
import { lettering, loadOwnFonts } from "./lettering.js";
import { Shell } from "./shell.js";
import { Storage } from "./storage.js";
import { showMessage, showProgress } from "./veil.js";
import { words } from "./words.js";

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
    return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

/**
 * @param {import("./game.js").Files} files
 * @param {() => void} giveWay Called when another tab wants the data.
 */
async function openStorage(files, giveWay) {
    try {
        const database = await takeDatabase(() => {
            showMessage(words.waitingForTab);
        });
        database.onversionchange = () => {
            giveWay();
            database.close();
        };
        const storage = new Storage(database, files);
        await storage.load();
        return storage;
    } catch (error) {
        console.warn(error);
        return undefined;
    }
}

// Fonts that came before the worker did are fetched again, for it to keep.
async function prepareForOffline() {
    await navigator.serviceWorker.register("worker.js");
    navigator.serviceWorker.addEventListener("controllerchange", () => {
        const fonts = performance.getEntriesByType("resource").filter(({ name }) => name.includes("/fonts/"));
        void Promise.allSettled(fonts.map(({ name }) => fetch(name)));
    });
}

async function start() {
    if (!document.createElement("canvas").getContext("webgl2")) {
        showMessage(words.noWebGL);
        return;
    }
    const [wasmBinary] = await Promise.all([downloadGame(), loadOwnFonts()]);
    const game = await loadGame({ wasmBinary, lettering });
    if (!game.openWebGL("#game")) {
        showMessage(words.noWebGL);
        return;
    }
    game.FS.mkdirTree("/data");

    /** @type {{shell?: Shell, hasGivenWay?: boolean}} */
    const tab = {};
    const storage = await openStorage(game.FS, () => {
        tab.hasGivenWay = true;
        tab.shell?.end();
        showMessage(words.elsewhere, words.playHere);
    });
    if (!tab.hasGivenWay) {
        tab.shell = new Shell(game, storage);
    }
    // Only a site with https, or on this machine, may have a worker.
    prepareForOffline().catch(console.info);
}

start().catch((/** @type {unknown} */ error) => {
    showMessage(words.cannotLoad, words.tryAgain);
    console.error(error);
});
