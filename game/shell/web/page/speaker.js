// Plays the game's mixer. With no thread to run it on, short buffers are queued a little ahead.

import { firstReady } from "./events.js";

/** In a buffer. */
const fewestFrames = 256;
/** The browser has already mixed this far ahead of its clock. */
const framesToBegin = 512;
/** Players time the charge by its tone, so this is short. It grows on a machine that cannot keep up. */
const leastLead = 0.045;
const mostLead = 0.12;
/** The frames keep the queue full. Where they are late or capped, a timer does once this much of it has played. */
const lateSeconds = 0.02;
/** After an app switch, Safari's context may say that it runs while its clock stands. This long is proof of that. */
const stalledMs = 500;

export class Speaker {
    /** @type {AudioContext | undefined} */
    #context;
    #hasWoken = false;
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
        // The first context is slow to make, and the first press must not wait for it.
        void firstReady.then(() => {
            if (!this.#context) {
                void this.#open().suspend();
            }
        });
    }

    #open() {
        this.#queuedTo = 0;
        this.#context = new AudioContext({ sampleRate: this.sampleRate });
        return this.#context;
    }

    wake() {
        if (!this.#hasWoken) {
            this.#hasWoken = true;
            setInterval(() => {
                this.feed(lateSeconds * this.sampleRate);
            }, 10);
        }
        if (this.#context && this.#isStalled(this.#context)) {
            void this.#context.close();
            this.#open();
        }
        const context = this.#context ?? this.#open();
        if (context.state !== "running") {
            void context.resume();
        }
    }

    /** @param {AudioContext} context */
    #isStalled({ state, currentTime }) {
        const { time, seenAt } = this.#clock;
        return state === "running" && currentTime === time && performance.now() - seenAt > stalledMs;
    }

    /** Fills the queue, if it has room for this many frames. */
    feed(leastFrames = fewestFrames) {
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
            this.#queuedTo = now + framesToBegin;
        }
        const room = now + Math.round(this.#lead * this.sampleRate) - this.#queuedTo;
        if (room >= leastFrames) {
            const samples = this.render(room);
            if (samples?.some((sample) => sample !== 0)) {
                this.#queue(context, samples);
            }
            this.#queuedTo += room;
        }
    }

    /**
     * @param {AudioContext} context
     * @param {Float32Array} samples
     */
    #queue(context, samples) {
        const frames = samples.length / 2;
        const buffer = context.createBuffer(2, frames, this.sampleRate);
        for (const channel of [0, 1]) {
            const side = buffer.getChannelData(channel);
            for (let frame = 0; frame < frames; ++frame) {
                side[frame] = samples[2 * frame + channel];
            }
        }
        const source = context.createBufferSource();
        source.buffer = buffer;
        source.connect(context.destination);
        source.start(this.#queuedTo / this.sampleRate);
    }
}
