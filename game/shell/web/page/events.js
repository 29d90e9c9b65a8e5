// The game's log, for the page's scripts, and as events on the window for any others.

/** The page's own do not listen on the window, where each would add to the cost of every line. */
const listeners = /** @type {Set<{kinds: string[], listener: () => void}>} */ (new Set());

/** @param {string} kind @param {string} line */
export function announce(kind, line) {
    for (const { kinds, listener } of listeners) {
        if (kinds.includes(kind)) {
            // The game is in the middle of a call, which a listener's fault must not stop.
            queueMicrotask(listener);
        }
    }
    dispatchEvent(new CustomEvent("hopstone", { detail: line }));
}

/**
 * Listens until what it returns is called.
 * @param {string[]} kinds
 * @param {() => void} listener
 */
export function onGameEvent(kinds, listener) {
    const entry = { kinds, listener };
    listeners.add(entry);
    return () => listeners.delete(entry);
}

export let hasBeenReady = false;

/** Resolves in a task after the ball can first be charged. What is slow to set up, and can wait, waits for it. */
export const firstReady = new Promise((resolve) => {
    const stopListening = onGameEvent(["ready"], () => {
        stopListening();
        hasBeenReady = true;
        setTimeout(resolve);
    });
});

/** Resolves as `firstReady` does or, where a link opens a screen with no ball, a second after that is shown. */
export const settled = new Promise((resolve) => {
    const longestWaitMs = 1000;
    const stopListening = onGameEvent(["screen"], () => {
        stopListening();
        setTimeout(resolve, longestWaitMs);
    });
    void firstReady.then(resolve);
});
