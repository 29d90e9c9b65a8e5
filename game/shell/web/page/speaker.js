// Keeps the browser's sound running, and feeds it from the game.

import { firstReady } from "./events.js";
import { QueuedSound } from "./queued_sound.js";
import { WorkletSound } from "./worklet_sound.js";

/** @typedef {{context: AudioContext, sound?: WorkletSound | QueuedSound}} Output The sound comes a moment later. */

/** After an app switch, Safari's context may say that it runs while its clock stands. This long is proof of that. */
const stalledMs = 500;

export class Speaker {
    /** @type {Output | undefined} */
    #output;
    /** The context's time as last seen, and when it was last seen to change or to have reason not to. */
    #clock = { time: 0, seenAt: 0 };
    /** How long the contexts that stalled had played. */
    #earlierSeconds = 0;
    #wasRunning = false;
    #sampleRate;
    #currentApp;

    /**
     * @param {number} sampleRate
     * @param {() => import("./game.js").App | undefined} currentApp
     */
    constructor(sampleRate, currentApp) {
        this.#sampleRate = sampleRate;
        this.#currentApp = currentApp;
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
            if (!this.#output && currentApp()) {
                void this.#open().suspend();
            }
        });
    }

    #open() {
        const context = new AudioContext({ sampleRate: this.#sampleRate });
        /** @type {Output} */
        const output = { context };
        this.#output = output;
        void WorkletSound.open(context, this.#earlierSeconds)
            .catch(() => new QueuedSound(context, this.#currentApp))
            .then((sound) => (output.sound = sound));
        return context;
    }

    wake() {
        if (!this.#currentApp()) {
            return;
        }
        if (this.#output && this.#isStalled(this.#output.context)) {
            this.end();
        }
        const context = this.#output?.context ?? this.#open();
        if (context.state !== "running") {
            void context.resume();
        }
    }

    /** For a hidden tab, in which a worklet would go on using the battery. */
    suspend() {
        // The charge's tone has just been stopped, and no frame may come to say so.
        this.feed(performance.now());
        if (this.#output?.context.state === "running") {
            this.#wasRunning = true;
            void this.#output.context.suspend();
        }
    }

    /** If the browser refuses, the next press wakes it. */
    resume() {
        if (this.#wasRunning) {
            this.#wasRunning = false;
            void this.#output?.context.resume();
        }
    }

    /** Silences what is still sounding. */
    end() {
        this.#earlierSeconds += this.#output?.context.currentTime ?? 0;
        void this.#output?.context.close();
        this.#output = undefined;
    }

    /** @param {AudioContext} context */
    #isStalled({ state, currentTime }) {
        const { time, seenAt } = this.#clock;
        return state === "running" && currentTime === time && performance.now() - seenAt > stalledMs;
    }

    /** @param {number} now As performance.now() gives it. */
    feed(now) {
        const app = this.#currentApp();
        if (!this.#output || !app) {
            return;
        }
        const { state, currentTime } = this.#output.context;
        if (state !== "running" || currentTime !== this.#clock.time) {
            this.#clock = { time: currentTime, seenAt: now };
        }
        if (state === "running") {
            this.#output.sound?.feed(app, currentTime);
        }
    }
}
