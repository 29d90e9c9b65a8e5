// A Chromium with nothing attached to it but what is asked for. Playwright holds each new worker until it has attached,
// keeps each reply that a worker gets, and runs scripts of its own in each page. All of that would count in a page's start.

import { spawn } from "node:child_process";
import { launchOptions, scratch } from "./support.js";

const options = [
    "--headless",
    // Chromium does not start as root with its sandbox.
    ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
    "--no-first-run",
    "--mute-audio",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-extensions",
    "--disable-dev-shm-usage",
    "--remote-debugging-pipe",
];

/** Gives `send(method, params, sessionId)`, of the DevTools protocol. It has a new profile on the disk. */
export function launchBare() {
    const { executablePath, args } = launchOptions([...options, `--user-data-dir=${scratch()}`]);
    const { stdio } = spawn(executablePath, args, { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] });
    const waiting = new Map();
    let [lastId, unread] = [0, ""];
    stdio[4].setEncoding("utf8").on("data", (text) => {
        const messages = (unread + text).split("\0");
        unread = messages.pop();
        for (const message of messages.map((whole) => JSON.parse(whole))) {
            waiting.get(message.id)?.(message);
        }
    });
    return async (method, params = {}, sessionId = undefined) => {
        stdio[3].write(`${JSON.stringify({ id: ++lastId, method, params, sessionId })}\0`);
        const { result, error } = await new Promise((resolve) => waiting.set(lastId, resolve));
        if (error) {
            throw new Error(`${method}: ${error.message}`);
        }
        return result;
    };
}
