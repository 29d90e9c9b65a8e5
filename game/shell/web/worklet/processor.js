// Plays mixer.wasm on the browser's audio thread. The page sends it what the game tells its own mixer.

/** The C library wants a way to abort. */
const imports = {
    wasi_snapshot_preview1: {
        proc_exit() {
            throw new Error("the mixer has stopped");
        },
    },
};

class MixerProcessor extends AudioWorkletProcessor {
    #mixer;
    #clockAtStart;
    /** The mixer's memory never grows, so this lasts. */
    #floats;

    /** @param {{processorOptions: {program: ArrayBuffer, clockAtStart: number}}} options */
    constructor({ processorOptions: { program, clockAtStart } }) {
        super();
        const { exports } = new WebAssembly.Instance(new WebAssembly.Module(program), imports);
        const mixer = /** @type {Mixer} */ (/** @type {unknown} */ (exports));
        mixer._initialize();
        this.#mixer = mixer;
        this.#clockAtStart = clockAtStart;
        this.#floats = new Float32Array(mixer.memory.buffer);
        this.port.onmessage = (/** @type {MessageEvent<Uint8Array>} */ { data }) => {
            new Uint8Array(mixer.memory.buffer).set(data, mixer.room_for_commands(data.length));
            mixer.give_commands();
        };
    }

    /**
     * @param {Float32Array[][]} _inputs
     * @param {Float32Array[][]} outputs
     */
    process(_inputs, outputs) {
        const [left, right] = outputs[0];
        const first =
            this.#mixer.render(this.#clockAtStart + currentTime, left.length) / Float32Array.BYTES_PER_ELEMENT;
        for (let frame = 0; frame < left.length; ++frame) {
            left[frame] = this.#floats[first + 2 * frame];
            right[frame] = this.#floats[first + 2 * frame + 1];
        }
        return true;
    }
}

registerProcessor("mixer", MixerProcessor);
