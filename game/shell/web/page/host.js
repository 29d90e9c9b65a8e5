// What the game asks of the page. Its side is game/shell/web/web_host.hpp.

import { askForPaste, copy, listenForPaste } from "./clipboard.js";
import { announce, hasBeenReady } from "./events.js";
import { io, workOutMedals } from "./helpers.js";
import { isKeptByBrowser } from "./keys.js";
import { tellScreenReader } from "./mirror.js";
import { failedReply, fetchReply } from "./network.js";
import { share } from "./share.js";
import { isSpeaking, speak, stopSpeaking } from "./speech.js";

/**
 * The game cannot wait for a promise, so each frame it looks whether this has its `answer`.
 * @template Answer
 * @param {Promise<Answer>} work
 * @param {(fault: unknown) => Answer} answerToFault
 */
function pending(work, answerToFault) {
    /** @type {{answer?: Answer}} */
    const progress = {};
    void work.catch(answerToFault).then((answer) => (progress.answer = answer));
    return progress;
}

/**
 * @param {import("./game.js").Send} send
 * @param {import("./keyboard.js").Keyboard} keyboard
 * @param {import("./text_field.js").TextField} field
 * @param {import("./gamepads.js").Gamepads} gamepads
 * @param {import("./files.js").FileExchange} exchange
 * @param {import("./storage.js").Storage | undefined} storage
 * @param {import("./spare_time.js").SpareTime} spareTime
 * @param {WebAssembly.Module} program
 */
export function makeHost(send, keyboard, field, gamepads, exchange, storage, spareTime, program) {
    let pasted = "";
    const paste = (/** @type {string} */ text) => {
        pasted = text;
        send({ type: "press", name: "v", control: true });
        send({ type: "release", name: "v" });
    };
    listenForPaste(paste, () => field.takesPaste());
    // The game is in the middle of a frame when it asks.
    const store = () => Promise.resolve().then(() => storage?.saveNow() ?? false);
    const announceSoon = spareTime.deferred(announce);
    let makeRequest = fetchReply;
    void io.then((worker) => (makeRequest = worker.fetchReply));
    /** @type {typeof fetchReply} */
    const fetchSoon = (...request) =>
        new Promise((resolve) => {
            spareTime.soon(() => {
                resolve(makeRequest(...request));
            });
        });
    return {
        log: (/** @type {string} */ kind, /** @type {string} */ line) => {
            // What waits for the first `ready` must not wait for a turn as well.
            (hasBeenReady ? announceSoon : announce)(kind, line);
        },
        languages: () => [...navigator.languages],
        speak,
        stopSpeaking,
        isSpeaking,
        tellScreenReader: spareTime.deferred(tellScreenReader),
        address: () => new URL(".", location.href).href,
        isFramed: () => window !== window.top,
        canBind: (/** @type {string} */ name) => !isKeptByBrowser(name),
        keyAt: keyboard.keyAt.bind(keyboard),
        canFillScreen: () => "requestFullscreen" in document.documentElement && document.fullscreenEnabled,
        rumble: gamepads.rumble.bind(gamepads),
        fetch: (/** @type {Parameters<typeof fetchReply>} */ ...request) => pending(fetchSoon(...request), failedReply),
        copy: (/** @type {string} */ text) => pending(copy(text), () => false),
        share: (/** @type {Parameters<typeof share>} */ ...message) => pending(share(...message), () => "not_copied"),
        vibrate: spareTime.deferred((/** @type {number} */ ms) => "vibrate" in navigator && navigator.vibrate(ms)),
        store: () => pending(store(), () => false),
        workOutMedals: (/** @type {string} */ seed) => pending(workOutMedals(program, seed), () => []),
        pasted: () => pasted,
        askForPaste: async () => {
            paste(await askForPaste());
        },
        pickFile: exchange.pick.bind(exchange),
        deliverFile: (/** @type {string} */ path) => pending(exchange.deliver(path), () => "none"),
    };
}
