// Plays the game's own mixer where there is no worklet, by queuing short buffers a little ahead.

/** In a buffer. */
const fewestFrames = 256;
/** The browser has already mixed this far ahead of its clock. */
const framesToBegin = 512;
/** Players time the charge by its tone, so this is short. It grows on a machine that cannot keep up. */
const leastLead = 0.045;
const mostLead = 0.12;
/** The frames keep the queue full. Where they are late or capped, a timer does once this much of it has played. */
const lateSeconds = 0.02;

export class QueuedSound {
    #context;
    #currentApp;
    /** It starts with the sound. @type {number | undefined} */
    #timer;
    /** In frames, so that each buffer begins on the sample after the last. */
    #queuedTo = 0;
    #lead = leastLead;

    /**
     * @param {AudioContext} context
     * @param {() => import("./game.js").App | undefined} currentApp
     */
    constructor(context, currentApp) {
        this.#context = context;
        this.#currentApp = currentApp;
    }

    #feedIfLate() {
        const context = this.#context;
        const app = this.#currentApp();
        if (!app || context.state === "closed") {
            clearInterval(this.#timer);
        } else if (context.state === "running" && !document.hidden) {
            this.feed(app, context.currentTime, lateSeconds * context.sampleRate);
        } else {
            this.#queuedTo = 0;
        }
    }

    /**
     * Fills the queue, if it has room for `leastFrames`.
     * @param {import("./game.js").App} app
     * @param {number} currentTime The context's.
     */
    feed(app, currentTime, leastFrames = fewestFrames) {
        this.#timer ??= setInterval(this.#feedIfLate.bind(this), 10);
        const { sampleRate } = this.#context;
        const now = Math.ceil(currentTime * sampleRate);
        if (this.#queuedTo < now) {
            this.#lead = this.#queuedTo > 0 ? Math.min(this.#lead + 0.01, mostLead) : this.#lead;
            this.#queuedTo = now + framesToBegin;
        }
        const room = now + Math.round(this.#lead * sampleRate) - this.#queuedTo;
        if (room >= leastFrames) {
            const samples = app.sound(room);
            if (samples.some((sample) => sample !== 0)) {
                this.#queue(samples);
            }
            this.#queuedTo += room;
        }
    }

    /** @param {Float32Array} samples Interleaved left and right. */
    #queue(samples) {
        const context = this.#context;
        const frames = samples.length / 2;
        const buffer = context.createBuffer(2, frames, context.sampleRate);
        for (const channel of [0, 1]) {
            const side = buffer.getChannelData(channel);
            for (let frame = 0; frame < frames; ++frame) {
                side[frame] = samples[2 * frame + channel];
            }
        }
        const source = context.createBufferSource();
        source.buffer = buffer;
        source.connect(context.destination);
        source.start(this.#queuedTo / context.sampleRate);
    }
}
