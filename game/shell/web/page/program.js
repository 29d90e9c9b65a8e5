// Fetches the compiled game, and starts copies of it.

const address = new URL("game.wasm", import.meta.url);

/** Whether it has been kept for playing offline, and so needs no download. */
export async function isKept() {
    try {
        return (await caches.match(address, { ignoreVary: true })) !== undefined;
    } catch {
        // A site without https has no caches, and a frame may be refused them.
        return false;
    }
}

/** @param {(bytes: number) => void} onProgress Is told how many have come. */
export async function download(onProgress) {
    const response = await fetch(address);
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
 * @param {Promise<WebAssembly.Module>} program The game's script sets itself up meanwhile.
 * @param {object} lettering
 * @param {object} [pauseJob]
 * @returns {Promise<import("./game.js").Game>}
 */
export function instantiate(program, lettering, pauseJob) {
    return new Promise((resolve, reject) => {
        compiledGame
            .default({
                lettering,
                pauseJob,
                instantiateWasm(imports, take) {
                    program.then((compiled) => WebAssembly.instantiate(compiled, imports)).then(take, reject);
                    return {};
                },
            })
            .then(resolve, reject);
    });
}
