import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { storedFolder } from "./snapshot.js";
import { Player, builtSite, hopstone, root, scratch, serve, shortRun, sleep, useBrowser } from "./support.js";

const bench = useBrowser();

/** Exports the page's data from the title, and takes it into a new desktop folder. */
async function onTheDesktop(player) {
    await player.use("settings");
    await player.use("data");
    const data = scratch();
    hopstone("import-data", await player.download("export"), "--data-dir", data);
    return { data, scores: JSON.parse(hopstone("scores", "--json", "--data-dir", data)).map((run) => run.score) };
}

function refuseWhenFull() {
    const commit = IDBTransaction.prototype.commit;
    IDBTransaction.prototype.commit = function () {
        return globalThis.isFull ? this.abort() : commit.call(this);
    };
    // The worker refuses a save that follows none.
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (job, ...rest) {
        if (job.order && globalThis.isFull) {
            job.order.follows = -1;
        }
        postMessage.call(this, job, ...rest);
    };
}

async function reload(player) {
    await player.page.reload();
    return player.title();
}

test("a run goes on after a closed tab, and a reload in mid-air does not undo its miss", async () => {
    const first = await bench.open();
    await first.title();
    const [one, two, miss] = shortRun();
    const { score } = await first.play([one, two]);
    await first.page.close();

    const player = await Player.open(first.page.context(), bench.site.address);
    assert.ok((await player.title()).can_continue);
    await player.shoot("continue");
    await player.use("continue");
    assert.equal((await player.next("continue")).score, score);
    await player.next("ready");
    await player.hold(miss.hold_ms);
    assert.ok(!(await reload(player)).can_continue);
    assert.deepEqual((await onTheDesktop(player)).scores, [score]);
});

test("a second tab takes over, and neither loses a run", async () => {
    const first = await bench.open();
    await first.title();
    const scores = [(await first.playRun()).score];
    const second = await Player.open(first.page.context(), bench.site.address);
    await second.title();
    await first.page.getByText("open in another tab").waitFor();
    scores.push((await second.playRun()).score);

    await first.page.bringToFront();
    await first.shoot("other-tab");
    await first.page.getByText("Play here").click();
    await first.title();
    await second.page.getByText("open in another tab").waitFor();
    assert.deepEqual(
        (await onTheDesktop(first)).scores,
        scores.toSorted((a, b) => b - a),
    );
});

/** Once armed, a job pauses at every chance, and so a save takes many seconds unless the page ends it. */
function pauseAtEveryStep() {
    const { Suspending, promising } = WebAssembly;
    const soonest = (pauseAt) => (globalThis.pauses !== undefined && pauseAt !== Infinity ? 0 : pauseAt);
    WebAssembly.promising = (work) => (app, spareMs, mayWriteMore, pauseAt) =>
        promising(work)(app, spareMs, mayWriteMore, soonest(pauseAt));
    WebAssembly.Suspending = function (wait) {
        return new Suspending(() => {
            globalThis.pauses &&= globalThis.pauses + 1;
            return wait().then(soonest);
        });
    };
}

const waysToLeave = {
    reloaded: async (player) => (await player.page.reload()) && player,
    closed: async ({ page }) => (await page.close(), Player.open(page.context(), bench.site.address)),
    "taken over": ({ page }) => Player.open(page.context(), bench.site.address),
};
for (const [way, leave] of Object.entries(waysToLeave)) {
    test(`a save that is paused when the page is ${way} is still stored`, async () => {
        const first = await bench.open({ prepare: pauseAtEveryStep });
        await first.title();
        const [one, two, miss] = shortRun();
        const { score } = await first.play([one, two]);
        await first.page.evaluate(() => (globalThis.pauses = 1));
        await first.hold(miss.hold_ms);
        await first.page.waitForFunction(() => globalThis.pauses > 3);
        const player = await leave(first);
        assert.ok(!(await player.title()).can_continue);
        assert.deepEqual((await onTheDesktop(player)).scores, [score]);
    });
}

test("a name typed through an input method and a phone's keys is kept", async () => {
    const player = await bench.open();
    await player.title();
    await player.use("settings");
    await player.use("name");
    await player.page.keyboard.type("Al x");
    await player.keys("Backspace");
    await player.devtools.send("Input.imeSetComposition", { text: "tiao", selectionStart: 4, selectionEnd: 4 });
    await player.settle();
    await player.shoot("composing");
    await player.devtools.send("Input.insertText", { text: "鲤鱼" });
    // A phone sends text and deletions with no keys.
    await player.devtools.send("Input.insertText", { text: "🙂!" });
    await player.page.evaluate(() => document.execCommand("delete"));
    await player.settle();
    await player.shoot("name");
    await player.keys("Enter");
    await reload(player);
    const { data } = await onTheDesktop(player);
    assert.match(fs.readFileSync(path.join(data, "settings.toml"), "utf8"), /^name = "Al 鲤鱼🙂"$/m);
});

test("the desktop's data and a course file come in, and go back whole", async () => {
    const data = scratch();
    fs.cpSync(path.join(root, "tests/fixtures/a8abc13/data"), data, { recursive: true });
    fs.rmSync(path.join(data, "settings.toml"), { force: true });
    const bundle = path.join(scratch(), "mine.hopdata");
    hopstone("export-data", bundle, "--data-dir", data);
    const scores = JSON.parse(hopstone("scores", "--json", "--data-dir", data)).map((run) => run.score);

    const player = await bench.open();
    await player.title();
    await player.openFile(bundle);
    assert.ok((await player.next("imported")).runs >= scores.length);
    await player.title();

    const course = path.join(root, "assets/courses/15-comet.toml");
    await player.openFile(course);
    assert.equal((await player.next("start")).mode, "courses");
    await reload(player);
    const back = await onTheDesktop(player);
    assert.ok(scores.length > 0 && scores.every((score) => back.scores.includes(score)));
    assert.deepEqual(fs.readFileSync(path.join(back.data, "courses/15-comet.toml")), fs.readFileSync(course));
});

test("the editor's course is downloaded", async () => {
    const player = await bench.open();
    await player.title();
    await player.use("courses");
    await player.use("new");
    await player.next("edit");
    await player.use("add_stone");
    await player.click(260, 280);
    await player.use("more");
    await player.shoot("editor");
    const file = await player.download("export");
    assert.equal(fs.readFileSync(file, "utf8").match(/^\[\[piece\]\]/gm).length, 3);
});

test("a course is called saved only once the browser has stored it", async () => {
    const player = await bench.open({ prepare: refuseWhenFull });
    await player.title();
    await player.use("courses");
    await player.use("new");
    await player.next("edit");
    for (const isFull of [true, false]) {
        await player.page.evaluate((value) => (globalThis.isFull = value), isFull);
        await player.keys("Control+s");
        assert.equal((await player.next("page_stored")).done, !isFull);
        await player.shoot(isFull ? "not-saved" : "saved");
    }
    assert.equal(fs.readdirSync(path.join(await storedFolder(player.page), "courses")).length, 1);
});

test("where storage is refused, play goes on", async () => {
    const player = await bench.open({
        prepare: () => {
            indexedDB.open = () => {
                throw new DOMException("refused", "SecurityError");
            };
        },
    });
    await player.title();
    await player.shoot("storage-refused");
    assert.equal(player.events.filter((line) => line.event === "notice").length, 1);
    assert.equal((await player.play(shortRun().slice(0, 1))).event, "land");
});

test("when storage is full the player is told, and the next save makes up for it", async () => {
    const player = await bench.open({ prepare: refuseWhenFull });
    await player.title();
    const [one, two, miss] = shortRun();
    await player.page.evaluate(() => (globalThis.isFull = true));
    const { score } = await player.play([one, two]);
    assert.equal(player.events.filter((line) => line.event === "notice").length, 1);
    await player.page.evaluate(() => (globalThis.isFull = false));
    await player.play([miss]);
    await reload(player);
    assert.deepEqual((await onTheDesktop(player)).scores, [score]);
});

/** Once armed, the second write that SQLite makes stops the game, so that it is in the middle of a commit. */
function trapInACommit() {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = (program, imports) => {
        const trapping = (call) =>
            function (...given) {
                if (globalThis.writesUntilTrap-- === 0) {
                    // This module is one function, which is `unreachable`. A thrown error would be caught as a trap is not.
                    const bytes = "0061736d01000000010401600000030201000801000a05010300000b".match(/../g);
                    new WebAssembly.Instance(
                        new WebAssembly.Module(Uint8Array.from(bytes, (hex) => parseInt(hex, 16))),
                    );
                }
                return call(...given);
            };
        for (const calls of Object.values(imports)) {
            for (const [name, call] of Object.entries(calls)) {
                calls[name] = String(call).includes("doWritev") ? trapping(call) : call;
            }
        }
        return instantiate(program, imports);
    };
}

test("a commit that is cut short by a trap is never stored", async () => {
    const player = await bench.open({ prepare: trapInACommit });
    await player.title();
    const { score } = await player.play(shortRun().slice(0, 1));
    await sleep(1000);
    const storeIn = async () => fs.readFileSync(path.join(await storedFolder(player.page), "scores.db"));
    const before = await storeIn();
    await player.page.evaluate(() => (globalThis.writesUntilTrap = 1));
    await player.page.mouse.click(400, 100, { delay: 300 });
    await player.page.locator("#reload").waitFor();
    assert.match(String(player.faults.splice(0)), /unreachable/);
    await player.page.goto(`${bench.site.address}empty`);
    assert.ok(before.equals(await storeIn()));

    await player.page.goto(bench.site.address);
    await player.title();
    await player.use("continue");
    assert.equal((await player.next("continue")).score, score);
});

const version = fs.readdirSync(builtSite).find((name) => name.startsWith("v-"));

function newerSite() {
    const newer = scratch();
    fs.cpSync(builtSite, newer, { recursive: true });
    fs.renameSync(path.join(newer, version), path.join(newer, "v-next"));
    for (const file of ["index.html", "worker.js"].map((name) => path.join(newer, name))) {
        fs.writeFileSync(file, fs.readFileSync(file, "utf8").replaceAll(version, "v-next"));
    }
    return newer;
}

test("a new version that cannot be loaded says so, leaves another tab playing, and can be tried again", async (t) => {
    const site = await serve({ "/": builtSite });
    t.after(site.close);
    const first = await bench.open({ address: site.address });
    await first.title();
    await first.page.waitForFunction(() => navigator.serviceWorker.controller);
    site.folders["/"] = newerSite();
    fs.rmSync(path.join(site.folders["/"], "v-next/game.wasm"));
    const second = await Player.open(first.page.context(), site.address);
    await second.page.locator("#reload").waitFor();
    assert.ok(await first.page.locator("#veil").isHidden());
    site.folders["/"] = newerSite();
    await second.page.locator("#reload").click();
    await second.title();
});

test("after one visit it can be installed and works offline, and a new version takes nothing from the old", async () => {
    const site = await serve({ "/": builtSite });
    const player = await bench.open({ address: site.address });
    await player.title();
    await player.page.waitForFunction(() => navigator.serviceWorker.controller);
    const { installabilityErrors } = await player.devtools.send("Page.getInstallabilityErrors");
    assert.deepEqual(
        installabilityErrors.filter((error) => error.errorId !== "in-incognito"),
        [],
    );

    site.folders["/"] = newerSite();
    const versionsUsed = async () => {
        await reload(player);
        const names = await player.page.evaluate(() =>
            performance.getEntriesByType("resource").map(({ name }) => name),
        );
        return [...new Set(names.map((name) => name.match(/v-\w+/)[0]))];
    };
    assert.deepEqual(await versionsUsed(), ["v-next"]);
    while ((await player.page.evaluate(() => caches.keys())).some((name) => name.includes(version))) {
        await sleep(100);
    }
    site.close();
    assert.deepEqual(await versionsUsed(), ["v-next"]);
});
