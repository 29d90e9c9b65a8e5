// Runs the game in the page: its frames, its size, and what happens when the tab is hidden or closed.

import { BackButton } from "./back.js";
import { askToPersistWhenNeeded, offerCarryOver } from "./carry_over.js";
import { canvas } from "./elements.js";
import { onGameEvent } from "./events.js";
import { FileExchange } from "./files.js";
import { Gamepads } from "./gamepads.js";
import { makeHost } from "./host.js";
import { Jobs } from "./jobs.js";
import { Keyboard } from "./keyboard.js";
import { followLanguage, giveLanguagesTo } from "./language.js";
import { onNewFont } from "./lettering.js";
import { followLinks } from "./links.js";
import { Mirror } from "./mirror.js";
import { listenToPointers } from "./pointer.js";
import { SpareTime } from "./spare_time.js";
import { Speaker } from "./speaker.js";
import { fitCanvas, preferFirstVertex, readSurface } from "./surface.js";
import { TextField } from "./text_field.js";
import { liftVeil, showMessage } from "./veil.js";
import { words } from "./words.js";

/** @typedef {import("./folder.js").Folder} Folder */
/** @typedef {{cache: import("./block_cache.js").BlockCache, data: Folder, inbox: Folder}} Folders */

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
    /** The first picture does not wait for a screen reader's elements. */
    #hasShownPicture = false;
    #nextFrameAt = 0;
    #toldUnsaved = false;
    #wantsFullscreen = false;

    /**
     * @param {import("./game.js").Game} game
     * @param {WebAssembly.Module} program
     * @param {Folders} folders
     * @param {import("./storage.js").Storage | undefined} storage None if the browser refuses it.
     */
    constructor(game, program, folders, storage) {
        const hasData = folders.data.entries().length > 0;
        this.folders = folders;
        this.storage = storage;
        this.jobs = new Jobs(game, this.#stop.bind(this));
        this.spareTime = new SpareTime(storage, this.jobs, this.#runOrStop.bind(this));
        const send = this.send.bind(this);
        this.keyboard = new Keyboard(send);
        this.field = new TextField(send);
        this.mirror = new Mirror((id, how) => {
            this.#app?.use(id, how);
            if (how !== "focus") {
                this.speaker.wake();
                this.#followPress();
            }
        });
        this.takeLanguage = () => {
            giveLanguagesTo(game.FS);
            this.#app?.reloadWords();
        };
        this.backButton = new BackButton(send, this.spareTime);
        this.speaker = new Speaker(game.sampleRate, () => this.#app);
        const gamepads = new Gamepads(send, (x, y, time) => this.#app?.leanStick(x, y, time));
        const exchange = new FileExchange(
            folders,
            (name) => {
                send({ type: "drop", name });
            },
            () => this.#app?.tell("notice.page_cannot_read"),
        );
        listenToPointers(send);
        const host = makeHost(send, this.keyboard, this.field, gamepads, exchange, storage, this.spareTime, program);
        this.#app = new game.App(host);
        if (storage) {
            storage.onFailure = this.#tellUnsaved.bind(this);
            onGameEvent(["stored"], storage.retrySoon.bind(storage));
            askToPersistWhenNeeded();
        } else {
            this.#tellUnsaved();
        }
        this.#watchCanvas();
        this.#watchTab();
        followLinks((link) => this.#app?.followLink(link), this.backButton.noteAddress.bind(this.backButton));
        offerCarryOver(hasData, {
            exportData: () => this.#app?.exportData(),
            pickFile: host.pickFile,
            paste: () => void host.askForPaste(),
        });
        this.#runOrStop((app) => {
            app.loadFirstScreen();
        });
        requestAnimationFrame(this.#frame);
    }

    /** @type {import("./game.js").Send} */
    send(event) {
        this.#app?.handle({ ...blankEvent, time: performance.now(), ...event });
        if (event.type === "press" || event.type === "release") {
            this.#followPress();
        }
    }

    /** A browser fills the screen, and a phone shows its keyboard, only within a press. */
    #followPress() {
        this.#followFullscreen();
        this.field.follow(this.#app?.wishes().field);
    }

    /** Closes the game as quitting does, and stores all that it leaves. */
    async end() {
        await this.jobs.finishSlice();
        this.#runOrStop((app) => {
            this.#app = undefined;
            app.delete();
        });
        this.spareTime.finishTasks();
        this.speaker.end();
        this.field.follow(undefined);
        this.storage?.suspend();
    }

    #frame = (/** @type {number} */ time) => {
        const began = performance.now();
        this.#runOrStop((app) => {
            const { frameCap, language, levels, field } = app.wishes();
            let hasDrawn = false;
            if (time >= this.#nextFrameAt - 2) {
                this.#nextFrameAt = frameCap > 0 ? Math.max(this.#nextFrameAt + 1000 / frameCap, time) : 0;
                this.field.follow(field);
                const screen = this.#hasShownPicture ? app.mirrored() : undefined;
                for (const step of screen ? this.mirror.stepsTo(screen) : []) {
                    this.spareTime.soon(step);
                }
                this.backButton.follow(levels);
                followLanguage(language, this.takeLanguage);
                hasDrawn = app.frame(this.#hasGraphics);
                if (hasDrawn) {
                    this.#hasShownPicture = true;
                    liftVeil();
                }
                this.speaker.feed(time);
            }
            requestAnimationFrame(this.#frame);
            this.spareTime.followFrame(app, performance.now() - began, hasDrawn);
        });
    };

    /**
     * Every call that can run a job goes through this.
     * @param {(app: import("./game.js").App) => void} step
     */
    #runOrStop(step) {
        try {
            if (this.#app && this.folders.data.hasFailed) {
                throw new Error("the data folder could not be read");
            }
            if (this.#app) {
                step(this.#app);
            }
        } catch (error) {
            this.#stop(error);
        }
    }

    /** A job that is cut short may leave half of a commit in the files, so nothing more is stored. @param {unknown} fault */
    #stop(fault) {
        this.#app = undefined;
        this.folders.data.hasFailed = true;
        showMessage(words.stopped, words.tryAgain);
        reportError(fault);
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

    #watchCanvas() {
        const fit = () => {
            fitCanvas();
            this.#app?.resize(canvas.width, canvas.height);
            this.#app?.setSurface(readSurface());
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
        visualViewport?.addEventListener("resize", fit);
        visualViewport?.addEventListener("scroll", fit);
        onNewFont(() => this.#app?.noteNewFont());
        preferFirstVertex();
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
            preferFirstVertex();
            this.#app?.renewGraphics();
        });
    }

    /** A phone may end a hidden tab with no further word. */
    async #suspend() {
        this.send({ type: "interrupt" });
        await this.jobs.finishSlice();
        this.#runOrStop((app) => {
            app.finishSaving();
        });
        this.speaker.suspend();
        this.storage?.suspend();
    }

    async #resume() {
        this.speaker.resume();
        await this.storage?.resume();
        if (this.#app && this.folders.cache.hasLostBlobs()) {
            // The database has all that the blobs had.
            await this.storage?.saveNow();
            location.reload();
        }
    }

    #watchTab() {
        if (document.hidden) {
            void this.#suspend();
        }
        addEventListener("blur", () => {
            this.send({ type: "interrupt" });
        });
        document.addEventListener("visibilitychange", () => {
            if (document.hidden) {
                void this.#suspend();
            } else if (this.#app) {
                void this.#resume();
            }
        });
        addEventListener("beforeunload", (event) => {
            if (this.#app?.wishes().hasUnsavedWork) {
                event.preventDefault();
            }
        });
        addEventListener("pagehide", () => {
            void this.end();
        });
        addEventListener("pageshow", (event) => {
            if (event.persisted) {
                location.reload();
            }
        });
    }
}
