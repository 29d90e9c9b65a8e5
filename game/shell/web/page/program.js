// Fetches the compiled game, and starts copies of it.

/** @param {(bytes: number) => void} onProgress Is told how many have come. */
export async function download(onProgress) {
    const response = await fetch(new URL("game.wasm", import.meta.url));
    if (!response.ok || !response.body) {
        throw new Error(`game.wasm: ${String(response.status)}`);
    }
    let arrived = 0;
    /** @type {TransformStream<Uint8Array, Uint8Array>} */
    const counter = new TransformStream({
        transform(chunk, onward) {
            arrived += chunk.length;
            onProgress(arrived);
            onward.enqueue(chunk);
        },
    });
    // It is compiled as it comes, which needs a type that not every host gives.
    const headers = { "Content-Type": "application/wasm" };
    return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
}

/**
 * @param {WebAssembly.Module} program
 * @param {object} lettering
 * @returns {Promise<import("./game.js").Game>}
 */
export async function instantiate(program, lettering) {
    const { default: loadGame } = await import("./game.js");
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
