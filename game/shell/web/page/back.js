// The browser's or the phone's own Back. The history has one entry for each level that the game is above its title,
// so Back goes up a level, and leaves the site only from the title.

/**
 * An entry that is added during a reload can give its level to the one before it. Going up so far would leave the site,
 * so the level is checked where the browser counts the site's entries.
 */
function levelOfEntry() {
    const { navigation } = /** @type {{navigation?: {currentEntry?: {index: number}}}} */ (window);
    return Math.min(Number(history.state ?? 0), navigation?.currentEntry?.index ?? Infinity);
}

export class BackButton {
    /** The level of the history's present entry. */
    #level = levelOfEntry();
    /** Whether the page itself is going back, and the next change of entry is not the player's. */
    #isReturning = false;
    /** Chrome skips every entry of a page that adds one between a Back and the player's next press. */
    #mayAdd = false;
    #address = location.href;
    /** The game's level, as of its last frame. */
    #wanted = 0;
    /** A new entry takes a slow phone longer than the frame that asks for it. */
    #matchSoon;

    /**
     * @param {import("./game.js").Send} send
     * @param {import("./spare_time.js").SpareTime} spareTime
     */
    constructor(send, spareTime) {
        this.#matchSoon = spareTime.deferred(this.#match.bind(this));
        spareTime.soon(() => {
            history.replaceState(this.#level, "");
        });
        addEventListener("popstate", () => {
            const levels = this.#takeEntry();
            for (let left = levels; left > 0; --left) {
                send({ type: "press", name: "system_back" });
                send({ type: "release", name: "system_back" });
            }
        });
        for (const type of ["pointerup", "keydown"]) {
            addEventListener(type, () => (this.#mayAdd = true), { capture: true });
        }
        // Chromium may drop an entry that is added as the page is reloaded, and yet count it in the next page.
        addEventListener("beforeunload", () => (this.#mayAdd = false));
    }

    /** Call each frame. @param {number} levels */
    follow(levels) {
        this.#wanted = levels;
        if (this.#needsMatching()) {
            this.#matchSoon();
        }
    }

    /** Call when the page has changed its own address, which every entry then keeps. */
    noteAddress() {
        this.#address = location.href;
    }

    #needsMatching() {
        return !this.#isReturning && (this.#wanted < this.#level || (this.#wanted > this.#level && this.#mayAdd));
    }

    #match() {
        if (!this.#needsMatching()) {
            return;
        }
        if (this.#wanted < this.#level) {
            this.#isReturning = true;
            // One at a time, since after a reload there may be fewer entries below than the level says.
            history.back();
        }
        try {
            for (; this.#level < this.#wanted; ++this.#level) {
                history.pushState(this.#level + 1, "");
            }
        } catch {
            // Safari allows only so many entries in half a minute.
            this.#mayAdd = false;
        }
    }

    /** Returns how many levels the player has asked to go up. */
    #takeEntry() {
        const before = this.#level;
        // An entry with no level is a link that has just been opened in this tab.
        const isLink = history.state === null;
        this.#level = isLink ? before + 1 : Number(history.state);
        this.#address = isLink ? location.href : this.#address;
        history.replaceState(this.#level, "", this.#address);
        const wasPlayers = !this.#isReturning && !isLink;
        this.#isReturning = false;
        this.#mayAdd &&= !wasPlayers;
        return wasPlayers ? before - this.#level : 0;
    }
}
