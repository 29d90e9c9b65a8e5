import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { DatabaseSync } from "node:sqlite";
import { test } from "node:test";
import zlib from "node:zlib";
import { addOpenStorage } from "./open_storage.js";
import { compareRandomFiles } from "./random_files.js";
import { databaseName, folderOf, scoresIn, storedFolder, writeDatabase } from "./snapshot.js";
import { firstStore, hopstone, root, scriptsOf, useBrowser } from "./support.js";

const bench = useBrowser();
const openEmptyPage = () => bench.open({ address: `${bench.site.address}empty` });

async function openStoragePage() {
    const player = await openEmptyPage();
    await player.page.evaluate(addOpenStorage, scriptsOf(bench.site));
    return player;
}

test("files are read and stored as they were written, whatever fails in between", async () => {
    const { page } = await openStoragePage();
    assert.deepEqual(await page.evaluate(compareRandomFiles), []);
});

/** Runs in the page. Holds a save back from the worker while `meanwhile` happens, and gives the worker's answer. */
async function holdASaveBack(meanwhile) {
    const { FS, storage } = await globalThis.openStorage();
    FS.writeFile("/data/a", "first");
    await storage.saveNow();

    const { writer } = storage;
    const held = Promise.withResolvers();
    storage.writer = (order) => new Promise(() => held.resolve(order));
    FS.writeFile("/data/a", "held");
    void storage.saveInBackground();
    if (meanwhile === "a later save") {
        FS.writeFile("/data/a", "later");
        await storage.saveNow();
    } else if (meanwhile === "another tab") {
        await globalThis.openStorage();
    } else if (meanwhile === "a clearing") {
        await fetch("/clear-site-data");
    }
    return writer(await held.promise);
}

for (const [meanwhile, stored] of Object.entries({
    nothing: "held",
    "a later save": "later",
    "another tab": "first",
})) {
    test(`a save that reaches the worker after ${meanwhile} leaves the ${stored} text`, async () => {
        const { page } = await openStoragePage();
        assert.equal(await page.evaluate(holdASaveBack, meanwhile), stored === "held");
        assert.equal(fs.readFileSync(path.join(await storedFolder(page), "a"), "utf8"), stored);
    });
}

test("the worker puts no part of the files into a database that has been cleared", async () => {
    const { page } = await openStoragePage();
    assert.equal(await page.evaluate(holdASaveBack, "a clearing"), false);
    assert.deepEqual(await page.evaluate(() => indexedDB.databases()), []);
});

test("a backup that does not fit keeps no run from being stored", async () => {
    const { page, devtools } = await openStoragePage();
    await devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(page.url()).origin, quotaSize: 1e6 });
    const isStored = await page.evaluate(async () => {
        const { FS, storage } = await globalThis.openStorage();
        FS.writeFile("/data/scores.db", "none");
        await storage.saveNow();
        FS.writeFile("/data/scores.db", "runs");
        // Random, since the browser compresses what it stores.
        FS.writeFile(
            "/data/scores.backup.db",
            new Uint8Array(2e6).map(() => 256 * Math.random()),
        );
        return storage.saveInBackground();
    });
    assert.ok(isStored);
    const folder = await storedFolder(page);
    assert.deepEqual(fs.readdirSync(folder), ["scores.db"]);
    assert.equal(fs.readFileSync(path.join(folder, "scores.db"), "utf8"), "runs");
});

test("a backup that has filled the database makes room for the runs", async () => {
    const { page, devtools } = await openStoragePage();
    await devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(page.url()).origin, quotaSize: 4e6 });
    const isStored = await page.evaluate(async () => {
        const { FS, storage } = await globalThis.openStorage();
        const noise = (length) => new Uint8Array(length).map(() => 256 * Math.random());
        // A little at a time, since Chromium may count a transaction's own blocks twice.
        const backup = FS.open("/data/scores.backup.db", "w");
        for (let part = 0; part < 14; ++part) {
            FS.write(backup, noise(2e5), 0, 2e5);
            await storage.saveNow();
        }
        FS.writeFile("/data/scores.db", noise(14e5));
        return storage.saveInBackground();
    });
    assert.ok(isStored);
    const folder = await storedFolder(page);
    assert.deepEqual(fs.readdirSync(folder), ["scores.db"]);
    assert.equal(fs.statSync(path.join(folder, "scores.db")).size, 14e5);
});

test("a browser's storage as 2b419fe left it opens whole, and its run goes on", async () => {
    const fixture = path.join(root, "tests/fixtures/2b419fe/browser-storage.json.gz");
    const snapshot = JSON.parse(zlib.gunzipSync(fs.readFileSync(fixture)));
    const player = await openEmptyPage();
    await player.page.evaluate(writeDatabase, { name: databaseName, ...snapshot });
    await player.page.goto(bench.site.address);
    assert.ok((await player.title()).can_continue);
    await player.use("continue");
    assert.equal((await player.next("continue")).score, 14);
    await player.next("ready");
    const { jumps } = JSON.parse(hopstone("sim", "--seed", "J2ZBR80", "--autoplay", 5));
    assert.equal((await player.play([jumps[3]])).event, "land");
    await player.play([{ hold_ms: jumps[4].window_ms[0] - 120 }]);
    const { score } = player.events.findLast((line) => line.event === "over");
    await player.page.reload();
    await player.title();

    const [before, now] = [folderOf(snapshot), await storedFolder(player.page)];
    assert.deepEqual(
        scoresIn(now),
        [23, score, 7].toSorted((a, b) => b - a),
    );
    assert.match(fs.readFileSync(path.join(now, "settings.toml"), "utf8"), /^name = "Mei 鲤鱼"$/m);
    const course = (folder) => fs.readFileSync(path.join(folder, "courses/my-comet.toml"), "utf8");
    assert.equal(course(now), course(before));
    assert.ok(!player.events.some((line) => line.event === "notice"));
});

test("the first release's store is imported whole, and a second time adds nothing", async () => {
    const player = await bench.open();
    for (const added of [9, 0]) {
        await player.title();
        await player.openFile(firstStore.file);
        assert.equal((await player.next("imported")).runs, added);
    }
    await player.title();
    const folder = await storedFolder(player.page);
    for (const [mode, scores] of Object.entries(firstStore.scores)) {
        assert.deepEqual(scoresIn(folder, mode), scores, mode);
    }
});

test("runs played in different browsers are told apart by their identities", async () => {
    const playedOnce = async (byte) => {
        const prepare = `crypto.getRandomValues = (bytes) => bytes.fill(${byte})`;
        const player = await bench.open({ prepare });
        await player.title();
        await player.play([{ hold_ms: 300 }]);
        await player.page.reload();
        await player.title();
        const store = new DatabaseSync(path.join(await storedFolder(player.page), "scores.db"));
        return store.prepare("SELECT CAST(identity AS TEXT) AS identity FROM runs").get().identity;
    };
    assert.notEqual(await playedOnce(1), await playedOnce(2));
});
