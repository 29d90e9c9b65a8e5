// The game's log, as events on the window.

/** @param {string} line */
export function announce(line) {
    dispatchEvent(new CustomEvent("hopstone", { detail: line }));
}

/**
 * Listens until what it returns is aborted.
 * @param {string[]} kinds
 * @param {() => void} listener
 */
export function onGameEvent(kinds, listener) {
    const listening = new AbortController();
    const hear = (/** @type {Event} */ event) => {
        /** @type {unknown} */
        const line = JSON.parse(/** @type {CustomEvent<string>} */ (event).detail);
        if (kinds.includes(/** @type {{event: string}} */ (line).event)) {
            listener();
        }
    };
    addEventListener("hopstone", hear, { signal: listening.signal });
    return listening;
}
