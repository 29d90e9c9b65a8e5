// What the game asks of the page. Its side is game/page/page_host.hpp.

import { askForPaste, copy, listenForPaste } from "./clipboard.js";
import { isKeptByBrowser } from "./keys.js";
import { startFetch } from "./network.js";
import { languages } from "./words.js";

/**
 * @param {import("./game.js").Send} send
 * @param {import("./keyboard.js").Keyboard} keyboard
 * @param {import("./gamepads.js").Gamepads} gamepads
 * @param {import("./files.js").FileExchange} exchange
 */
export function makeHost(send, keyboard, gamepads, exchange) {
    let pasted = "";
    const paste = (/** @type {string} */ text) => {
        pasted = text;
        send({ type: "press", name: "v", control: true });
        send({ type: "release", name: "v" });
    };
    listenForPaste(paste);
    return {
        log: (/** @type {string} */ line) => dispatchEvent(new CustomEvent("hopstone", { detail: line })),
        languages: () => languages,
        address: () => new URL(".", location.href).href,
        canBind: (/** @type {string} */ name) => !isKeptByBrowser(name),
        keyAt: keyboard.keyAt.bind(keyboard),
        acceptText: keyboard.acceptText.bind(keyboard),
        rumble: gamepads.rumble.bind(gamepads),
        fetch: startFetch,
        copy,
        pasted: () => pasted,
        askForPaste: async () => {
            paste(await askForPaste());
        },
        pickFile: exchange.pick.bind(exchange),
        download: exchange.download.bind(exchange),
    };
}
