import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, afterEach, before, beforeEach, test } from "node:test";
import { addOpenStorage } from "./open_storage.js";
import { compareRandomFiles } from "./random_files.js";
import { scoresIn, storedFolder } from "./snapshot.js";
import { firstStore, hopstone, root, scriptsOf, seed, serve, shortRun, until } from "./support.js";
import { UndrivenWebKit, WebKit, preparePage } from "./webkit.js";

let browser;
/** Each test has a port, and so a database, of its own. */
let site;
before(async () => (browser = await WebKit.start()));
after(() => browser.stop());
beforeEach(async () => {
    site = await serve();
    site.script = preparePage;
});
afterEach(async () => {
    await browser.open("about:blank");
    site.close();
});

const [one, two, miss] = shortRun();

async function visit(address = site.address) {
    await browser.open(address);
    return browser.title();
}

/** Runs `action` while the page's process stands still, as iOS leaves a tab that is not in front. */
async function whileSuspended(pids, action) {
    pids.forEach((pid) => process.kill(pid, "SIGSTOP"));
    try {
        await action();
    } finally {
        pids.forEach((pid) => process.kill(pid, "SIGCONT"));
    }
}

test("WebKit: a run is drawn, goes on after a reload, and scores as on the desktop", async () => {
    await visit();
    const { score, launches } = await browser.play([one, two]);
    const holds = launches.map((line) => `${line.wait_ms}+${line.hold_ms}`).join();
    assert.equal(score, JSON.parse(hopstone("sim", "--seed", seed, "--holds", holds)).score);
    await browser.shoot("webkit-run");
    await browser.reload();
    assert.ok((await browser.title()).can_continue);
    await browser.use("continue");
    assert.equal((await browser.next("continue")).score, score);
    await browser.next("ready");
    await browser.play([miss]);
    const over = await browser.next("over");
    await browser.reload();
    assert.ok(!(await browser.title()).can_continue);
    assert.deepEqual(scoresIn(await storedFolder(browser)), [over.score]);
});

test("WebKit: nothing is lost with the database, or with the process that is connected to it", async (context) => {
    const undriven = await UndrivenWebKit.start(site);
    context.after(() => undriven.stop());
    await undriven.title();
    await undriven.evaluate(async () => void (await fetch("/clear-site-data")));
    await undriven.play([one]);
    const [network] = undriven.processes("WebKitNetworkProcess");
    process.kill(network, "SIGKILL");
    // A channel loses only what is under way at that moment, which a test cannot time.
    await undriven.evaluate(() => void (MessagePort.prototype.postMessage = () => undefined));
    await undriven.play([two, miss]);
    const { score } = await undriven.next("over");
    await undriven.reload();
    await undriven.title();
    assert.deepEqual(scoresIn(await storedFolder(undriven)), [score]);
});

test("WebKit: a hidden tab that is suspended keeps no other waiting, and one that is not hidden is named", async () => {
    // WebKit runs the worker in the first tab's process, so stopping that would stop the worker too.
    site.script = `() => { (${preparePage})(); delete Navigator.prototype.serviceWorker; }`;
    await visit();
    await browser.play([one]);
    await browser.hide();
    const firstProcesses = browser.processes("WebKitWebProcess");
    const first = await browser.openWindow();
    await whileSuspended(firstProcesses, async () => assert.ok((await visit()).can_continue));
    const secondProcesses = browser.processes("WebKitWebProcess").filter((pid) => !firstProcesses.includes(pid));

    const second = await browser.call("GET", "/window");
    await browser.switchTo(first);
    await browser.show();
    await browser.message("open in another tab");
    await whileSuspended(secondProcesses, async () => {
        await browser.reload();
        await browser.message("Waiting for another tab");
    });
    assert.ok((await browser.title()).can_continue);
    await browser.switchTo(second);
    await browser.call("DELETE", "/window");
    await browser.switchTo(first);
});

test("WebKit: the first release's store is imported", async () => {
    await visit();
    await browser.pickFile(firstStore.file);
    assert.equal((await browser.next("imported")).runs, 9);
    assert.ok((await browser.next("page_stored")).done);
    await browser.reload();
    await browser.title();
    assert.deepEqual(scoresIn(await storedFolder(browser)), firstStore.scores.endless);
});

test("WebKit: a reload in the middle of a save opens, with what was stored before", async () => {
    await visit();
    await browser.play([one]);
    await browser.evaluate(() => {
        globalThis.isEarlierPage = true;
        const { put } = IDBObjectStore.prototype;
        // Repeating each write makes the save outlast the page.
        IDBObjectStore.prototype.put = function (value, key) {
            location.reload();
            return Array.from({ length: 300 }, () => put.call(this, value, key)).pop();
        };
    });
    await browser.pickFile(firstStore.file);
    await until("the reload", () => browser.evaluate(() => !globalThis.isEarlierPage).catch(() => false));
    assert.ok((await browser.title()).can_continue);
});

test("WebKit: a second visit follows a site that has moved, and works with no site, even by a link with %23", async () => {
    await visit();
    await until("the worker", () => browser.evaluate(() => navigator.serviceWorker.controller !== null));
    const newSite = await serve();
    site.movedTo = `${newSite.address}moved`;
    await browser.open(site.address);
    newSite.close();
    assert.equal(await browser.evaluate(() => location.href), site.movedTo);

    site.close();
    const code = fs.readFileSync(path.join(root, "tests/fixtures/course-code-100.txt"), "utf8").trim();
    await browser.open(`${site.address}%23${code}`);
    await browser.next("start");
    assert.equal((await browser.next("start")).mode, "courses");
});

test("WebKit: files are read and stored as they were written, whatever fails in between", async () => {
    await browser.open(`${site.address}empty`);
    await browser.evaluate(addOpenStorage, scriptsOf(site));
    assert.deepEqual(await browser.evaluate(compareRandomFiles), []);
});
