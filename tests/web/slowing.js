// Keeps a page's slowing even. Chromium slows it with a thread that interrupts the page, which then spins for three times
// as long as has passed. So any wait of either thread for a core is multiplied, and falls on whatever runs next.

import { spawnSync } from "node:child_process";
import fs from "node:fs";

/** Whether the system refused real-time priority, as it does to an ordinary user. */
export let wasPriorityRefused = false;

function slowingThreadOf(process) {
    const isIt = (thread) =>
        fs.readFileSync(`/proc/${process}/task/${thread}/comm`, "utf8").startsWith("CPUThrottling");
    try {
        return fs.readdirSync(`/proc/${process}/task`).find(isIt);
    } catch {
        // The process, or one of its threads, has just ended.
        return undefined;
    }
}

/** The threads that it starts do not inherit this. */
function givePriority(thread, priority) {
    const { status } = spawnSync("chrt", ["--reset-on-fork", "--fifo", "--pid", priority, thread].map(String));
    wasPriorityRefused ||= status !== 0;
}

/** Puts a slowed page, and the thread that slows it, before all others. That thread is made anew for each address. */
export async function putFirst({ page }) {
    const session = await page.context().browser().newBrowserCDPSession();
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    await session.detach();
    for (const { id } of processInfo) {
        const slowing = slowingThreadOf(id);
        if (slowing) {
            givePriority(slowing, 2);
            givePriority(id, 1);
        }
    }
}
