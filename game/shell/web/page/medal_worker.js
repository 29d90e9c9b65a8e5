// Works out a Daily's medals on a thread of its own, in a second copy of the game.

import { instantiate } from "./program.js";

addEventListener("message", (/** @type {MessageEvent<{program: WebAssembly.Module, seed: string}>} */ { data }) => {
    void instantiate(data.program, {})
        .then((game) => game.medalsFor(data.seed))
        .catch(() => [])
        .then((scores) => {
            postMessage(scores);
        });
});
