// Does one long job on a thread of its own, in a second copy of the game. That copy's files are only in its memory.

import { download, instantiate } from "./program.js";

/** @typedef {import("./helpers.js").Job} Job */

/** @param {import("./helpers.js").Report} report */
function tell(report) {
    postMessage(report);
}

/** @param {Promise<WebAssembly.Module>} program */
function secondCopy(program) {
    importScripts("game.js");
    return instantiate(program, {});
}

/** @param {Job} job */
async function perform(job) {
    if (job.kind === "download") {
        const program = download((bytes) => {
            tell({ bytes });
        }).then((answer) => {
            tell({ answer });
            return answer;
        });
        (await secondCopy(program)).warmUpTitle();
    } else if (job.kind === "warm_up") {
        (await secondCopy(Promise.resolve(job.program))).warmUpRun();
        tell({ answer: true });
    } else {
        tell({ answer: (await secondCopy(Promise.resolve(job.program))).medalsFor(job.seed) });
    }
}

addEventListener("message", (/** @type {MessageEvent<Job>} */ { data }) => {
    void perform(data)
        .catch((/** @type {unknown} */ fault) => {
            tell({ fault: String(fault) });
        })
        .finally(close);
});
