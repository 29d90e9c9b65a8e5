// The page on a slow phone: Chromium with its processor slowed four times, and a line of 10 Mbit/s.

import { spawn } from "node:child_process";
import { once } from "node:events";
import net from "node:net";
import path from "node:path";
import { launchBare } from "./bare_browser.js";
import {
    dataFileOf,
    snapshotWithOpenRun,
    traceCategories,
    untilQuiet,
    watchWrites,
    workDuring,
} from "./bench_store.js";
import { putFirst } from "./slowing.js";
import { databaseName, writeDatabase } from "./snapshot.js";
import { Player, builtSite, hopstone, percentile, programs, scratch, seed, sleep } from "./support.js";

const slowdown = 4;
const line = { bytesPerMs: 1250, delayMs: 20 };
/** A new window of the desktop's Chromium loads pages of its own, which would compete for the cores. */
export const windowOpeningMs = 2000;
const smallPhone = { viewport: { width: 260, height: 460 }, hasTouch: true };

/** Telling this script of an event is slow, and is no part of the game's frame. */
export function deferTheLog() {
    const note = globalThis.noteEvent;
    const lines = [];
    globalThis.noteEvent = (line) => lines.push(line);
    setInterval(() => lines.splice(0).forEach((line) => note(line)), 20);
}

/** The slowing multiplies any time for which the page waits for a core, so the software renderer gets a pixel to fill. */
function spareTheCores() {
    const { viewport } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.viewport = function (...area) {
        viewport.apply(this, area);
        this.enable(this.SCISSOR_TEST);
        this.scissor(0, 0, 1, 1);
    };
}

async function openSlowly(context, address, prepare = undefined) {
    const player = await Player.open(context, "about:blank", prepare);
    await player.page.addInitScript(spareTheCores);
    await player.page.addInitScript(deferTheLog);
    await player.stopWatchingNetwork();
    await sleep(windowOpeningMs);
    await player.devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    await player.page.goto(address, { waitUntil: "commit" });
    return player;
}

/** Gives what use(firstLine) gives, while a board runs. */
async function withBoard(words, use) {
    const options = ["--port", "0", ...words];
    const board = spawn(path.join(programs, "hopstone-board"), options, { stdio: ["ignore", "pipe", "ignore"] });
    try {
        return await use(String(await once(board.stdout, "data")));
    } finally {
        board.kill();
    }
}

/** A slow line to a port on this machine, which counts all that comes back, headers included. */
async function slowLineTo(port) {
    const meter = { bytes: 0, freeAt: 0 };
    const server = net.createServer((near) => {
        const far = net.connect(port, "127.0.0.1");
        let delivered = Promise.resolve();
        near.on("data", (bytes) => setTimeout(() => far.write(bytes), line.delayMs));
        far.on("data", (bytes) => {
            far.pause();
            meter.bytes += bytes.length;
            meter.freeAt = Math.max(meter.freeAt, performance.now()) + bytes.length / line.bytesPerMs;
            const sent = sleep(meter.freeAt - performance.now());
            void sent.then(() => far.resume());
            delivered = Promise.all([delivered, sent.then(() => sleep(line.delayMs))]).then(() => near.write(bytes));
        });
        near.on("error", () => far.destroy()).on("close", () => far.destroy());
        far.on("error", () => near.destroy()).on("close", () => delivered.then(() => near.end()));
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    server.unref();
    return Object.assign(meter, { address: `http://127.0.0.1:${server.address().port}/` });
}

function noteTimes() {
    globalThis.times = {};
    addEventListener("hopstone", ({ detail }) => (globalThis.times[JSON.parse(detail).event] ??= performance.now()));
}

function noteReady() {
    globalThis.ready = new Promise((resolve) => {
        addEventListener(
            "hopstone",
            ({ detail }) => JSON.parse(detail).event === "ready" && resolve(performance.now()),
        );
    });
}

const timeOf = ({ page }, event) => page.evaluate((name) => Math.round(globalThis.times[name]), event);

/** Opens a new window of the bare browser, makes one short jump, and closes it. Gives what it took to be ready. */
async function visitSlowly(browser, browserContextId, wire, locale) {
    const { targetId } = await browser("Target.createTarget", { url: "about:blank", browserContextId });
    const { sessionId } = await browser("Target.attachToTarget", { targetId, flatten: true });
    const page = (method, params) => browser(method, params, sessionId);
    await page("Emulation.setDeviceMetricsOverride", { ...smallPhone.viewport, deviceScaleFactor: 1, mobile: false });
    await page("Emulation.setTouchEmulationEnabled", { enabled: true });
    await page("Emulation.setUserAgentOverride", { userAgent: "", acceptLanguage: locale });
    await page("Page.enable");
    await page("Page.addScriptToEvaluateOnNewDocument", { source: `(${spareTheCores})(); (${noteReady})()` });
    await sleep(windowOpeningMs);
    await page("Emulation.setCPUThrottlingRate", { rate: slowdown });
    wire.bytes = 0;
    await page("Page.navigate", { url: wire.address });
    const { result } = await page("Runtime.evaluate", { expression: "ready", awaitPromise: true });
    const measured = { bytes: wire.bytes, ms: Math.round(result.value) };
    await page("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 200, y: 300 }] });
    await sleep(100);
    await page("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await sleep(2000);
    await browser("Target.closeTarget", { targetId });
    return measured;
}

/** From opening the link until the ball can be charged. The medians are of five newcomers. */
export function firstJump(folder, locale) {
    return withBoard(["--site", folder, "--data-dir", scratch()], async (greeting) => {
        const wire = await slowLineTo(new URL(greeting.match(/http\S+/)[0]).port);
        const browser = launchBare();
        const visits = [];
        for (let count = 0; count < 5; ++count) {
            const { browserContextId } = await browser("Target.createBrowserContext");
            const visit = () => visitSlowly(browser, browserContextId, wire, locale);
            visits.push([await visit(), await visit()]);
            await browser("Target.disposeBrowserContext", { browserContextId });
        }
        await browser("Browser.close");
        const median = (visit, name) =>
            percentile(
                visits.map((pair) => pair[visit][name]),
                50,
            );
        const [first_ms, second_ms] = [median(0, "ms"), median(1, "ms")];
        const second_of_each = visits.map(([, second]) => second.ms);
        return { folder, locale, bytes: median(0, "bytes"), first_ms, second_ms, second_of_each };
    });
}

/** The game's processor time from each frame to the next: the frame, its jobs, its sound and its input. */
async function timeFrames(player, action) {
    await putFirst(player);
    const { calls, jobs } = await workDuring(player, action);
    const frames = [];
    let countedTo = 0;
    for (const call of [...calls, ...jobs].sort((a, b) => a.ts - b.ts)) {
        if (call.args.data?.functionName === "#frame" || frames.length === 0) {
            frames.push(0);
        }
        if (call.ts >= countedTo) {
            frames[frames.length - 1] += (call.tdur ?? 0) / 1000;
            countedTo = call.ts + call.dur;
        }
    }
    await player.page.context().close();
    return frames;
}

/**
 * A run's end has too few frames for a p99 of its own, so each measure takes those of several new pages together.
 * The measures take turns, since the machine's speed drifts.
 */
export async function spreadsOf(...measures) {
    const pagesOfEach = measures.map(() => []);
    for (let count = 0; count < Number(process.env.HOPSTONE_PAGES ?? 3); ++count) {
        for (const [index, measure] of measures.entries()) {
            pagesOfEach[index].push(await measure());
        }
    }
    const at = (frames, percent) => Number(percentile(frames, percent).toFixed(1));
    return pagesOfEach.map((pages) => {
        const [p50, p99, worst] = [50, 99, 100].map((percent) => at(pages.flat(), percent));
        return { frames: pages.flat().length, p50, p99, worst, p99_of_each: pages.map((frames) => at(frames, 99)) };
    });
}

async function atTitle(browser, site) {
    const player = await openSlowly(await browser.newContext(smallPhone), site.address, watchWrites);
    await player.title();
    return player;
}

/** Nothing is written while a run is played again to be packed, so this waits for the writes after that. */
async function untilPacked(player) {
    await untilQuiet(player);
    const before = await player.page.evaluate(() => globalThis.written.bytes);
    await player.page.waitForFunction((bytes) => globalThis.written.bytes > bytes, before, {
        timeout: 0,
        polling: 500,
    });
    await untilQuiet(player);
}

async function playAll(player, jumps) {
    for (const jump of jumps) {
        await player.play([jump], "touch");
    }
}

export async function aRun(browser, site) {
    const player = await atTitle(browser, site);
    const { jumps } = JSON.parse(hopstone("sim", "--seed", seed, "--autoplay", 12));
    return timeFrames(player, () => playAll(player, jumps));
}

/** Runs in a page. Adds the same sum to each frame, and notes how long it takes. */
function addFixedWork() {
    globalThis.lengths = [];
    const frame = () => {
        const began = performance.now();
        let sum = 1;
        for (let step = 0; step < 500000; ++step) {
            sum = (Math.imul(sum, 1103515245) + 12345) | 0;
        }
        globalThis.lengths.push(performance.now() - began);
        globalThis.sum = sum;
        requestAnimationFrame(frame);
    };
    frame();
}

/** Checks the slowing itself: how many times as long a fixed sum takes in the frames of a run. */
export async function fixedWork(browser, site) {
    const player = await atTitle(browser, site);
    const { page, devtools } = player;
    const { jumps } = JSON.parse(hopstone("sim", "--seed", seed, "--autoplay", 12));
    const takeLengths = () => page.evaluate(() => globalThis.lengths.splice(0));
    await putFirst(player);
    await page.evaluate(addFixedWork);
    await sleep(2000);
    await takeLengths();
    await workDuring(player, () => playAll(player, jumps));
    const slowed = await takeLengths();
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    await sleep(3000);
    const usual = await takeLengths();
    await page.context().close();
    const usualMs = usual.reduce((sum, ms) => sum + ms) / usual.length;
    const [p10, p50, p99] = [10, 50, 99].map((percent) => Number((percentile(slowed, percent) / usualMs).toFixed(1)));
    return { p10, p50, p99 };
}

export async function theEndOfARun(browser, site) {
    const player = await atTitle(browser, site);
    await player.page.locator("#picker").setInputFiles(dataFileOf(3000));
    await player.next("imported");
    await player.title();
    // With a moved mouse, the long wait for the first backup does not bring up the offer of one switch.
    await player.page.mouse.move(0, 200, { steps: 2 });
    await untilQuiet(player);
    const { jumps } = JSON.parse(hopstone("sim", "--seed", seed, "--autoplay", 13));
    const miss = { hold_ms: jumps.at(-1).window_ms[0] - 90 };
    await playAll(player, jumps.slice(0, -1));
    return timeFrames(player, () => playAll(player, [miss]).then(() => untilQuiet(player)));
}

/** A run this long has moving platforms, which this script cannot time, so the desktop plays it and the page goes on. */
export async function theEndOfALongRun(browser, site) {
    const context = await browser.newContext(smallPhone);
    const { page } = await Player.open(context, `${site.address}empty`);
    await page.evaluate(writeDatabase, { name: databaseName, ...snapshotWithOpenRun(3000, 150) });
    await page.close();
    const player = await openSlowly(context, site.address, watchWrites);
    await player.title();
    await player.use("continue");
    await player.next("continue");
    await untilQuiet(player);
    return timeFrames(player, async () => {
        while ((await player.play([{ hold_ms: 300 }], "touch")).event !== "miss");
        await untilPacked(player);
    });
}

export async function aGate(browser, site) {
    const player = await atTitle(browser, site);
    await player.use("adventure", "set_out");
    const road = await player.next("start");
    const { jumps } = JSON.parse(hopstone("sim", "--mode", "adventure", "--seed", road.seed, "--autoplay", 17));
    await playAll(player, jumps.slice(0, 13));
    return timeFrames(player, async () => {
        await playAll(player, jumps.slice(13));
        if (!player.events.some(({ event }) => event === "charm")) {
            throw new Error("the gate was not reached");
        }
    });
}

/** Twenty-nine simulated guests each make a jump of their own in every round. */
export function aRoom(browser, prepare = undefined) {
    return withBoard(["--site", builtSite, "--one-room"], async (greeting) => {
        const { site, token } = JSON.parse(greeting);
        const ask = async (route, key, body) => {
            const headers = key ? { Authorization: `Bearer ${key}` } : {};
            const options = { method: "POST", headers, body: JSON.stringify(body) };
            return (await fetch(new URL(`api/v1/rooms${route}`, site), options)).json();
        };
        const room = await ask("", token, { name: "Host" });
        const guests = [];
        while (guests.length < 29) {
            guests.push(await ask(`/${room.code}/guests`, "", { name: `Guest ${guests.length + 1}` }));
        }
        const player = await openSlowly(await browser.newContext(smallPhone), room.link, prepare);
        await player.next("room_link");
        await player.settle();
        await player.page.keyboard.type("Phone");
        await player.keys("Enter");
        await player.next("room_joined");
        await player.settle();
        return timeFrames(player, async () => {
            await ask(`/${room.code}/start`, room.token, {});
            for (let line; (line = await player.next("room_round", "room_over")).event === "room_round";) {
                const jumpOf = (index) => ({ round: line.round, wait_ms: 0, hold_ms: 450 + 15 * index });
                await Promise.all(guests.map((guest, index) => ask(`/${room.code}/jumps`, guest.token, jumpOf(index))));
                await player.hold(650, "touch");
                await player.next("room_flown");
                if (line.round === 3) {
                    break;
                }
            }
        });
    });
}

/** From the press on the Daily's door. The slowing does not reach a worker, so its own time is given slowed too. */
export async function medals(browser, site) {
    const player = await openSlowly(await browser.newContext(smallPhone), site.address, noteTimes);
    await player.title();
    await browser.startTracing(player.page, { categories: traceCategories });
    await player.page.evaluate(() =>
        addEventListener("pointerup", () => (globalThis.times.door ??= performance.now())),
    );
    await player.use("daily");
    await player.next("page_medals");
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const workers = traceEvents.filter(({ name, args }) => name === "thread_name" && /DedicatedWorker/.test(args.name));
    const msOf = (worker) =>
        traceEvents
            .filter(({ name, tid }) => name === "RunTask" && tid === worker.tid)
            .reduce((sum, { tdur = 0 }) => sum + tdur / 1000, 0);
    // The others draw letters, or finish warming up.
    const workerMs = Math.max(...workers.map(msOf));
    const ms = (await timeOf(player, "page_medals")) - (await timeOf(player, "door"));
    await player.page.context().close();
    return { ms, worker_ms: Math.round(workerMs), worker_slowed_ms: Math.round(slowdown * workerMs) };
}
