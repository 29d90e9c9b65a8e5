// Runs the game in the page: its frames, its size, and what happens when the tab is hidden or closed.

import { canvas } from "./elements.js";
import { FileExchange } from "./files.js";
import { Gamepads } from "./gamepads.js";
import { makeHost } from "./host.js";
import { Keyboard } from "./keyboard.js";
import { listenToPointers } from "./pointer.js";
import { Speaker } from "./speaker.js";
import { liftVeil, showMessage } from "./veil.js";
import { words } from "./words.js";

const blankEvent = /** @type {const} */ ({
    device: "keyboard",
    name: "",
    x: 0,
    y: 0,
    alt: false,
    control: false,
    shift: false,
    gamepad: 0,
    position: "",
});

export class Shell {
    /** Gone once the game has ended. @type {import("./game.js").App | undefined} */
    #app;
    #hasGraphics = true;
    #nextFrameAt = 0;
    #toldUnsaved = false;
    #wantsFullscreen = false;

    /**
     * @param {import("./game.js").Game} game
     * @param {import("./storage.js").Storage | undefined} storage None if the browser refuses it.
     */
    constructor(game, storage) {
        this.game = game;
        this.storage = storage;
        const send = this.send.bind(this);
        this.keyboard = new Keyboard(send);
        this.speaker = new Speaker(game.sampleRate, (frames) => this.#app?.sound(frames));
        const gamepads = new Gamepads(send, (x, y, time) => this.#app?.leanStick(x, y, time));
        const exchange = new FileExchange(
            game.FS,
            (name) => {
                send({ type: "drop", name });
            },
            () => this.#app?.tell("notice.too_large_for_page"),
        );
        listenToPointers(send);
        this.#app = new game.App(makeHost(send, this.keyboard, gamepads, exchange));
        if (!storage) {
            this.#tellUnsaved();
        }
        this.#watchCanvas();
        this.#watchTab();
        this.#followLink();
        requestAnimationFrame(this.#frame);
    }

    /** @type {import("./game.js").Send} */
    send(event) {
        this.#app?.handle({ ...blankEvent, time: performance.now(), ...event });
        if (event.type === "press" || event.type === "release") {
            this.#followFullscreen();
        }
    }

    /** Closes the game as quitting does, and stores all that it leaves. */
    end() {
        this.#app?.delete();
        this.#app = undefined;
        this.#save();
    }

    #frame = (/** @type {number} */ time) => {
        const app = this.#app;
        if (!app) {
            return;
        }
        // What the last frame wrote, which was work enough for that one.
        this.#save();
        const { frameCap, caretX, caretY } = app.wishes();
        if (time >= this.#nextFrameAt - 2) {
            this.#nextFrameAt = frameCap > 0 ? Math.max(this.#nextFrameAt + 1000 / frameCap, time) : 0;
            this.keyboard.placeCaret(caretX, caretY);
            try {
                this.#step(app);
            } catch (error) {
                this.#app = undefined;
                showMessage(words.stopped, words.tryAgain);
                throw error;
            }
        }
        requestAnimationFrame(this.#frame);
    };

    /** @param {import("./game.js").App} app */
    #step(app) {
        if (app.frame(this.#hasGraphics)) {
            liftVeil();
        }
        this.speaker.feed();
    }

    #save() {
        this.storage?.save().then(
            () => undefined,
            () => {
                this.#tellUnsaved();
            },
        );
    }

    #tellUnsaved() {
        if (!this.#toldUnsaved) {
            this.#toldUnsaved = true;
            this.#app?.tell("notice.page_cannot_save");
        }
    }

    #followFullscreen() {
        const wanted = this.#app?.wishes().fullscreen ?? false;
        if (wanted === this.#wantsFullscreen) {
            return;
        }
        this.#wantsFullscreen = wanted;
        const change = async () => (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
        change().catch(() => {
            this.#noteFullscreen();
        });
    }

    #noteFullscreen() {
        this.#wantsFullscreen = Boolean(document.fullscreenElement);
        this.#app?.noteFullscreen(this.#wantsFullscreen);
    }

    // The fragment goes, so that a reload does not begin the race again.
    #followLink() {
        if (location.hash.length > 1) {
            this.#app?.followLink(location.href);
            history.replaceState(null, "", location.pathname + location.search);
        }
    }

    #watchCanvas() {
        const fit = () => {
            const { width, height } = canvas.getBoundingClientRect();
            const [across, down] = [width, height].map((side) => Math.max(Math.round(side * devicePixelRatio), 1));
            if (across !== canvas.width || down !== canvas.height) {
                canvas.width = across;
                canvas.height = down;
            }
            this.#app?.resize(across, down);
        };
        // Moving to a screen of another density need not change the size.
        const followDensity = () => {
            fit();
            matchMedia(`(resolution: ${String(devicePixelRatio)}dppx)`).addEventListener("change", followDensity, {
                once: true,
            });
        };
        followDensity();
        addEventListener("resize", fit);
        document.fonts.addEventListener("loadingdone", () => this.#app?.noteNewFont());
        document.addEventListener("fullscreenchange", () => {
            this.#noteFullscreen();
        });
        canvas.addEventListener("webglcontextlost", (event) => {
            // This asks for it back.
            event.preventDefault();
            this.#hasGraphics = false;
            this.send({ type: "interrupt" });
        });
        canvas.addEventListener("webglcontextrestored", () => {
            this.#hasGraphics = true;
            this.#app?.renewGraphics();
        });
    }

    #watchTab() {
        addEventListener("hashchange", () => {
            this.#followLink();
        });
        addEventListener("blur", () => {
            this.send({ type: "interrupt" });
        });
        // A phone may end a hidden tab with no further word.
        document.addEventListener("visibilitychange", () => {
            if (document.hidden) {
                this.send({ type: "interrupt" });
                this.#app?.finishSaving();
                this.#save();
            }
        });
        addEventListener("beforeunload", (event) => {
            if (this.#app?.wishes().hasUnsavedWork) {
                event.preventDefault();
            }
        });
        addEventListener("pagehide", () => {
            this.end();
        });
        addEventListener("pageshow", (event) => {
            if (event.persisted) {
                location.reload();
            }
        });
    }
}
