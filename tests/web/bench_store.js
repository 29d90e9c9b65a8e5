// What large stores cost in the page. Each has a browser of its own, with a profile on the disk.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";
import { Player, desk, hopstone, launchOptions, percentile, root, scratch, shortRun, sleep } from "./support.js";

const surveyor = path.join(process.env.HOPSTONE_BIN ?? path.join(root, "build/bench/bin"), "hopstone_store_survey");
const longestWaitMs = 30 * 60 * 1000;
const megabytes = (bytes) => Math.round(bytes / 1e6);

export function watchWrites() {
    globalThis.written = { bytes: 0, at: 0 };
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (value, key) {
        globalThis.written.bytes += value.bytes?.length ?? JSON.stringify(value).length;
        globalThis.written.at = performance.now();
        return put.call(this, value, key);
    };
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (job, ...rest) {
        if (job.order) {
            globalThis.written.bytes += job.order.bytes.length + JSON.stringify(job.order.save.list).length;
            globalThis.written.at = performance.now();
        }
        postMessage.call(this, job, ...rest);
    };
}

export function untilQuiet({ page }) {
    const isQuiet = () => performance.now() - globalThis.written.at > 1500;
    return page.waitForFunction(isQuiet, undefined, { timeout: longestWaitMs, polling: 200 });
}

export function dataFileOf(runs) {
    const file = path.join(scratch(), "runs.hopdata");
    execFileSync(surveyor, ["fill", String(runs), file]);
    return file;
}

/** A store of so many runs, and one of so many jumps that is still open, as the page's database would hold it. */
export function snapshotWithOpenRun(runs, jumps) {
    const folder = scratch();
    hopstone("import-data", dataFileOf(runs), "--data-dir", folder);
    execFileSync(surveyor, ["leave", String(jumps), folder]);
    const content = fs.readFileSync(path.join(folder, "scores.db"));
    const blockSize = 4096;
    const blocks = Array.from({ length: content.length / blockSize }, (_, index) => {
        const at = index * blockSize;
        return { key: [0, index], at, bytes: content.toString("base64", at, at + blockSize) };
    });
    const entries = [{ path: "/data/scores.db", id: 0, size: content.length, modified: 0, blockSize }];
    return { version: 1, list: { format: 2, entries }, blocks };
}

async function runsImported(player) {
    const line = await player.next("imported", "notice");
    if (line.event === "notice") {
        throw new Error(line.text);
    }
    return line.runs;
}

async function openOnDisk(site) {
    const context = await chromium.launchPersistentContext(scratch(), { ...launchOptions(), ...desk });
    context.setDefaultTimeout(longestWaitMs);
    const player = await Player.open(context, site.address, watchWrites);
    await player.stopWatchingNetwork();
    player.patienceMs = longestWaitMs;
    await player.title();
    return player;
}

export const traceCategories = ["devtools.timeline", "disabled-by-default-devtools.timeline"];

/** The game's work on the page's own thread: the browser's calls of its scripts, and its jobs. */
export async function workDuring({ page }, action) {
    const browser = page.context().browser();
    // The jobs run as microtasks, which only this category shows.
    await browser.startTracing(page, { categories: [...traceCategories, "v8.execute"] });
    await action();
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const calls = traceEvents.filter(({ name, args }) => name === "FunctionCall" && /\/v-\w+\//.test(args.data?.url));
    const frame = calls.find(({ args }) => args.data.functionName === "#frame");
    const isThePages = ({ pid, tid }) => pid === frame.pid && tid === frame.tid;
    const jobs = traceEvents.filter(({ name }) => name === "RunMicrotasks");
    return { calls: calls.filter(isThePages), jobs: jobs.filter(isThePages) };
}

/** The processor time of each turn of the game's jobs, in milliseconds. */
async function timeJobs(player, action) {
    const { jobs } = await workDuring(player, action);
    return jobs.map(({ tdur = 0 }) => tdur / 1000);
}

/**
 * The seconds that it takes, and the most private memory that the page's process and the whole browser hold.
 * If it `collects`, each sample follows a garbage collection, and so leaves out what the browser has yet to free.
 */
async function timeAndMemory({ page, devtools }, collects, action) {
    const session = await page.context().browser().newBrowserCDPSession();
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const held = ({ id }) => {
        const status = fs.existsSync(`/proc/${id}`) ? fs.readFileSync(`/proc/${id}/status`, "utf8") : "";
        return 1024 * Number(status.match(/RssAnon:\s*(\d+)/)?.[1] ?? 0);
    };
    const peak = { page: 0, browser: 0 };
    let isDone = false;
    const sample = async () => {
        do {
            if (collects) {
                await sleep(2000);
                await devtools.send("HeapProfiler.collectGarbage");
            }
            await sleep(100);
            peak.page = Math.max(peak.page, ...processInfo.filter(({ type }) => type === "renderer").map(held));
            peak.browser = Math.max(peak.browser, sum(processInfo.map(held)));
        } while (!isDone);
    };
    const sampling = sample();
    const began = performance.now();
    await action();
    const after = await session.send("SystemInfo.getProcessInfo");
    const pageTime = (all) => sum(all.filter(({ type }) => type === "renderer").map(({ cpuTime }) => cpuTime));
    const page_cpu_s = Number((pageTime(after.processInfo) - pageTime(processInfo)).toFixed(1));
    const seconds = Math.round((performance.now() - began) / 100) / 10;
    isDone = true;
    await sampling;
    return { seconds, page_cpu_s, page_mb: megabytes(peak.page), browser_mb: megabytes(peak.browser) };
}

function sum(values) {
    return values.reduce((total, value) => total + value, 0);
}

/** From the press that misses until nothing more is written, backups included. The medians are of five runs. */
export async function endOfRun(site, runs) {
    const player = await openOnDisk(site);
    await player.openFile(dataFileOf(runs));
    await runsImported(player);
    await player.title();
    await untilQuiet(player);
    const [one, two, miss] = shortRun();
    const written = () => player.page.evaluate(() => globalThis.written.bytes);
    const ends = [];
    for (let count = 0; count < 5; ++count) {
        await player.play([one, two]);
        await untilQuiet(player);
        const before = await written();
        const times = await timeJobs(player, () => player.play([miss]).then(() => untilQuiet(player)));
        ends.push({ bytes: (await written()) - before, ms: sum(times), longest: Math.max(...times) });
        await player.keys("r");
        await player.settle();
        player.skipEvents();
    }

    // Two days later, the whole store is backed up anew while a run is played.
    await player.page.addInitScript(() => {
        const now = Date.now;
        Date.now = () => now() + 2 * 24 * 3600 * 1000;
    });
    await player.page.reload();
    await player.title();
    const times = await timeJobs(player, () => player.play([one, two]).then(() => untilQuiet(player)));
    const backupBytes = await written();
    await player.page.context().close();
    const median = (name) =>
        percentile(
            ends.map((end) => end[name]),
            50,
        );
    return {
        runs,
        bytes_written: median("bytes"),
        processor_ms: median("ms").toFixed(1),
        longest_task_ms: Math.max(...ends.map((end) => end.longest)).toFixed(1),
        new_backup_mb: (backupBytes / 1e6).toFixed(1),
        new_backup_task_ms_p50_p99_worst: [50, 99, 100].map((part) => percentile(times, part).toFixed(1)).join(", "),
    };
}

export async function importAndExport(site, runs, collects) {
    const file = dataFileOf(runs);
    const player = await openOnDisk(site);
    await player.openFile(file);
    let added;
    const importing = await timeAndMemory(player, collects, async () => (added = await runsImported(player)));
    await player.title();
    await player.use("settings");
    await player.use("data");
    let exported;
    const exporting = await timeAndMemory(player, collects, async () => (exported = await player.download("export")));
    await player.page.reload();
    const opening = await timeAndMemory(player, collects, () => player.next("title"));
    await player.page.context().close();
    const [in_mb, out_mb] = [file, exported].map((name) => megabytes(fs.statSync(name).size));
    return { runs: added, in_mb, out_mb, importing, exporting, opening };
}
