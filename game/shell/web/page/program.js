// Starts a copy of the compiled game.

import loadGame from "./game.js";

/**
 * @param {WebAssembly.Module} program
 * @param {object} lettering
 * @returns {Promise<import("./game.js").Game>}
 */
export function instantiate(program, lettering) {
    return new Promise((resolve, reject) => {
        loadGame({
            lettering,
            instantiateWasm(imports, take) {
                WebAssembly.instantiate(program, imports).then(take, reject);
                return {};
            },
        }).then(resolve, reject);
    });
}
