// Plays the game's mixer. With no thread to run it on, short buffers are queued a little ahead.

const framesInBuffer = 512;
/** Players time the charge by its tone, so this is short. It grows on a machine that cannot keep up. */
const leastLead = 0.04;
const mostLead = 0.12;
/** After an app switch, Safari's context may say that it runs while its clock stands. This long is proof of that. */
const stalledMs = 500;

export class Speaker {
    /** @type {AudioContext | undefined} */
    #context;
    /** In frames, so that each buffer begins on the sample after the last. */
    #queuedTo = 0;
    #lead = leastLead;
    /** The context's time as last seen, and when it was last seen to change or to have reason not to. */
    #clock = { time: 0, seenAt: 0 };

    /**
     * @param {number} sampleRate
     * @param {(frames: number) => Float32Array | undefined} render Gives interleaved left and right.
     */
    constructor(sampleRate, render) {
        this.sampleRate = sampleRate;
        this.render = render;
        // Otherwise an iPhone's mute switch silences the charge's tone. The game has volumes of its own.
        const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
        if (audioSession) {
            audioSession.type = "playback";
        }
        // A browser allows sound only after a press, and for a finger only once it has lifted.
        for (const type of ["pointerdown", "pointerup", "touchend", "keydown"]) {
            addEventListener(
                type,
                () => {
                    this.wake();
                },
                { capture: true },
            );
        }
    }

    wake() {
        if (!this.#context) {
            setInterval(() => {
                this.feed();
            }, 10);
        } else if (this.#isStalled(this.#context)) {
            void this.#context.close();
            this.#context = undefined;
            this.#queuedTo = 0;
        }
        this.#context ??= new AudioContext({ sampleRate: this.sampleRate });
        if (this.#context.state !== "running") {
            void this.#context.resume();
        }
    }

    /** @param {AudioContext} context */
    #isStalled({ state, currentTime }) {
        const { time, seenAt } = this.#clock;
        return state === "running" && currentTime === time && performance.now() - seenAt > stalledMs;
    }

    feed() {
        const context = this.#context;
        if (context?.state !== "running" || document.hidden || context.currentTime !== this.#clock.time) {
            this.#clock = { time: context?.currentTime ?? 0, seenAt: performance.now() };
        }
        if (context?.state !== "running" || document.hidden) {
            this.#queuedTo = 0;
            return;
        }
        const now = Math.ceil(context.currentTime * this.sampleRate);
        if (this.#queuedTo < now) {
            this.#lead = this.#queuedTo > 0 ? Math.min(this.#lead + 0.01, mostLead) : this.#lead;
            this.#queuedTo = now + framesInBuffer;
        }
        for (; this.#queuedTo < now + this.#lead * this.sampleRate; this.#queuedTo += framesInBuffer) {
            const samples = this.render(framesInBuffer);
            if (samples?.some((sample) => sample !== 0)) {
                this.#queue(context, samples);
            }
        }
    }

    /**
     * @param {AudioContext} context
     * @param {Float32Array} samples
     */
    #queue(context, samples) {
        const buffer = context.createBuffer(2, framesInBuffer, this.sampleRate);
        for (const channel of [0, 1]) {
            const side = buffer.getChannelData(channel);
            for (let frame = 0; frame < framesInBuffer; ++frame) {
                side[frame] = samples[2 * frame + channel];
            }
        }
        const source = new AudioBufferSourceNode(context, { buffer });
        source.connect(context.destination);
        source.start(this.#queuedTo / this.sampleRate);
    }
}
