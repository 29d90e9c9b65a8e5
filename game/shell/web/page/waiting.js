/** @type {(() => void)[]} */
const waiting = [];
// Not a MessageChannel, which in WebKit can lose a message along with the process that holds the databases.
addEventListener("message", function resumeNext(event) {
    if (event.source === window) {
        waiting.shift()?.();
    }
});

/**
 * Lets the browser do what it has to first, such as show a frame. A timer would be later, above all in a hidden page.
 * @returns {Promise<void>}
 */
export function nextTask() {
    postMessage(null);
    return new Promise((resolve) => waiting.push(resolve));
}

/**
 * Gives what the work gives, or throws once the time is up. The work itself goes on.
 * @template Result
 * @param {number} milliseconds
 * @param {Promise<Result>} work
 * @returns {Promise<Result>}
 */
export function within(milliseconds, work) {
    return new Promise((resolve, reject) => {
        const timer = setTimeout(() => {
            reject(new Error("no answer came in time"));
        }, milliseconds);
        void work.then(resolve, reject).finally(() => {
            clearTimeout(timer);
        });
    });
}
