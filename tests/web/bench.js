// Measures the site in Chromium, and prints the figures. Names on the command line choose among the measures.
// If HOPSTONE_RELEASE_SITE names another build's site, "first-jump" and "slow-run" measure it too, after this one.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import {
    aGate,
    aRoom,
    aRun,
    deferTheLog,
    firstJump,
    fixedWork,
    medals,
    spreadsOf,
    theEndOfALongRun,
    theEndOfARun,
    windowOpeningMs,
} from "./bench_phone.js";
import { endOfRun, importAndExport, traceCategories } from "./bench_store.js";
import { dropWorklets } from "./listening.js";
import { runGoldenReplays } from "./golden.js";
import { wasPriorityRefused } from "./slowing.js";
import { Player, builtSite, hopstone, launch, percentile, programs, scratch, seed, serve, sleep } from "./support.js";

Player.drawsEveryFrame = true;
const folders = [builtSite, process.env.HOPSTONE_RELEASE_SITE].filter(Boolean);
const sites = await Promise.all(folders.map((folder) => serve({ "/games/hop/": folder })));
const [site] = sites;
const browser = await launch(["--js-flags=--expose-gc", "--enable-precise-memory-info"]);

/** Times each frame's callback, and finds the game's memory. */
function instrument() {
    globalThis.frameTimes = [];
    const request = requestAnimationFrame;
    globalThis.requestAnimationFrame = (callback) =>
        request((time) => {
            if (time > globalThis.lastFrame && time - globalThis.lastFrame < globalThis.frameGap) {
                globalThis.requestAnimationFrame(callback);
                return;
            }
            const began = performance.now();
            callback(time);
            globalThis.lastFrame = time;
            globalThis.frameTimes.push(performance.now() - began);
        });
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...given) => {
        const made = await instantiate(...given);
        globalThis.memory = Object.values((made.instance ?? made).exports).find(
            (part) => part instanceof WebAssembly.Memory,
        );
        return made;
    };
}

async function open(options) {
    const player = await Player.open(await browser.newContext(options), "about:blank", instrument);
    await player.page.addInitScript(deferTheLog);
    await player.page.goto(site.address);
    await player.title();
    return player;
}

// Short hops, which come down on the same platform. The browser stamps each event as it takes it in.
async function holds(fps) {
    const player = await open({ viewport: { width: 260, height: 460 } });
    await player.page.evaluate((gap) => (globalThis.frameGap = gap), 1000 / fps - 4);
    const errors = [];
    const began = Date.now();
    await player.page.evaluate(() => (globalThis.frameTimes = []));
    for (let count = 0; count < 40; ++count) {
        const wanted = 30 + ((count * 7) % 23);
        errors.push(Math.abs((await player.hold(wanted)).hold_ms - wanted));
        if ((await player.next("ready", "over")).event === "over") {
            await sleep(900);
            await player.keys("r");
        }
        await sleep(60 + (count % 17));
    }
    const frames = await player.page.evaluate(() => globalThis.frameTimes.length);
    await player.page.context().close();
    return { fps: Math.round((1000 * frames) / (Date.now() - began)), error_ms_p90: percentile(errors, 90) };
}

// Run after run, each as far as the desktop's holds carry it.
async function framesAndMemory() {
    const player = await open({ viewport: { width: 260, height: 460 } });
    const { jumps } = JSON.parse(hopstone("sim", "--seed", seed, "--autoplay", 13));
    jumps[12].hold_ms = jumps[12].window_ms[0] - 90;
    const megabytes = [];
    await player.page.evaluate(() => (globalThis.frameTimes = []));
    await browser.startTracing(player.page, { categories: traceCategories });
    for (let run = 0; run < 5; ++run) {
        for (const jump of jumps) {
            if ((await player.play([jump])).event === "miss") {
                break;
            }
        }
        await sleep(1500);
        await player.keys("r");
        player.skipEvents();
        const bytes = await player.page.evaluate(() => {
            globalThis.gc();
            return [globalThis.memory.buffer.byteLength, performance.memory.usedJSHeapSize];
        });
        megabytes.push(bytes.map((count) => Math.round(count / 1e5) / 10).join(" + "));
    }
    const times = await player.page.evaluate(() => globalThis.frameTimes);
    // The software renderer takes turns with the page on the same cores, so the thread's own time is read too.
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const own = traceEvents.filter(({ name }) => name === "FireAnimationFrame").map(({ tdur = 0 }) => tdur / 1000);
    await player.page.context().close();
    const spread = (values) => [50, 99, 100].map((percent) => percentile(values, percent).toFixed(1)).join(", ");
    return {
        frames: own.length,
        processor_ms_p50_p99_worst: spread(own),
        elapsed_ms_p50_p99_worst: spread(times),
        wasm_and_script_mb: megabytes,
    };
}

function longRuns(count) {
    return Array.from({ length: count }, (_, index) => {
        const file = path.join(scratch(), `${index}.hopreplay`);
        hopstone("sim", "--seed", seed + index, "--autoplay", 150, "--record", file);
        return file;
    });
}

async function verifying(runs) {
    const replays = longRuns(runs);
    const times = { native_ms: [], browser_ms: [] };
    for (let round = 0; round < 5; ++round) {
        const began = performance.now();
        execFileSync(path.join(programs, "hopstone_golden"), [".", ...replays]);
        times.native_ms.push(performance.now() - began);
        const { status, ms } = await runGoldenReplays(browser, replays, windowOpeningMs);
        assert.equal(status, 0);
        times.browser_ms.push(ms);
    }
    return {
        runs,
        native_ms: Math.round(percentile(times.native_ms, 50)),
        browser_ms: Math.round(percentile(times.browser_ms, 50)),
    };
}

const measures = {
    "first-jump": ["en", "zh-CN"].flatMap((locale) => folders.map((folder) => () => firstJump(folder, locale))),
    slowing: [() => fixedWork(browser, site)],
    "slow-run": [() => spreadsOf(...sites.map((each) => () => aRun(browser, each)))],
    "slow-end": [() => spreadsOf(() => theEndOfARun(browser, site))],
    "slow-long-end": [() => spreadsOf(() => theEndOfALongRun(browser, site))],
    "slow-gate": [() => spreadsOf(() => aGate(browser, site))],
    "slow-room": [() => spreadsOf(...[undefined, dropWorklets].map((prepare) => () => aRoom(browser, prepare)))],
    medals: [() => medals(browser, site)],
    holds: [30, 60].map((fps) => () => holds(fps)),
    frames: [framesAndMemory],
    verify: [1, 10].map((runs) => () => verifying(runs)),
    "run-end": [10, 10000].map((runs) => () => endOfRun(site, runs)),
    transfer: [50000, 100000, 200000].map((runs) => () => importAndExport(site, runs, false)),
    "transfer-held": [50000, 200000].map((runs) => () => importAndExport(site, runs, true)),
};
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(measures)) {
    for (const measure of measures[name]) {
        console.log(name, await measure());
    }
}
if (wasPriorityRefused) {
    console.log("Real-time priority was refused, so the slow phone's figures include waits for a core.");
}
await browser.close();
sites.forEach((each) => each.close());
