// Has a worklet mix the sound, so that it costs a frame nothing, and is on time even when a frame is late.

import { isWebKit } from "./browser_kind.js";

export class WorkletSound {
    #port;
    #clockAtStart;

    /**
     * Fails on a site without https, which may have no worklets, and in WebKit, where none has been heard playing.
     * @param {AudioContext} context
     * @param {number} clockAtStart The game's clock goes on from that of any earlier context.
     */
    static async open(context, clockAtStart) {
        if (isWebKit) {
            throw new Error("the worklet is not for WebKit");
        }
        await context.audioWorklet.addModule(new URL("sound_worklet.js", import.meta.url));
        const program = await (await fetch(new URL("mixer.wasm", import.meta.url))).arrayBuffer();
        if (!WebAssembly.validate(program)) {
            throw new Error("mixer.wasm did not arrive");
        }
        const node = new AudioWorkletNode(context, "mixer", {
            numberOfInputs: 0,
            outputChannelCount: [2],
            processorOptions: { program, clockAtStart },
        });
        node.connect(context.destination);
        return new WorkletSound(node.port, clockAtStart);
    }

    /**
     * @param {MessagePort} port
     * @param {number} clockAtStart
     */
    constructor(port, clockAtStart) {
        this.#port = port;
        this.#clockAtStart = clockAtStart;
    }

    /**
     * @param {import("./game.js").App} app
     * @param {number} currentTime The context's.
     */
    feed(app, currentTime) {
        const commands = app.soundCommands(this.#clockAtStart + currentTime);
        if (commands) {
            // Sending the view itself would copy all of the game's memory.
            this.#port.postMessage(commands.slice());
        }
    }
}
