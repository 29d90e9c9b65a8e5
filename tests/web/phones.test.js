import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { desk, phone, root, sleep, useBrowser } from "./support.js";

const bench = useBrowser();
const weChat = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 MicroMessenger/8.0.49";

async function answer(player, label) {
    await player.page.locator("dialog").waitFor();
    await sleep(400);
    await player.page.locator("dialog").getByText(label, { exact: true }).click();
}

test("a browser that is too old is told so, and is asked for nothing that it cannot do", async () => {
    const player = await bench.open({ prepare: () => delete globalThis.HTMLDialogElement });
    await player.page.getByText("too old for Hopstone").waitFor();
    await player.shoot("too-old");
    assert.deepEqual([player.faults, player.events], [[], []]);
});

test("a link whose # became %23 starts its course on a static host", async () => {
    const code = fs.readFileSync(path.join(root, "tests/fixtures/course-code-100.txt"), "utf8").trim();
    const player = await bench.open({ address: `${bench.site.address}%23${code}` });
    await player.next("start");
    assert.equal((await player.next("start")).mode, "courses");
    assert.equal(player.page.url(), bench.site.address);
});

test("an app's browser offers the way out, and a file counts as shared only once the sheet says so", async () => {
    const player = await bench.open({
        options: { ...phone, deviceScaleFactor: 1, userAgent: weChat },
        prepare: () => {
            navigator.canShare = () => true;
            navigator.share = async ({ files }) => {
                if (!globalThis.accepts || !navigator.userActivation.isActive) {
                    throw new DOMException("called off", "AbortError");
                }
                globalThis.shared = await files[0].slice(0, 15).text();
            };
        },
    });
    await player.title();
    await player.page.getByText("Open the page in your browser").waitFor();
    await player.page.reload();
    await player.title();
    await player.shoot("in-app");
    for (const [accepts, how] of [
        [false, "none"],
        [true, "shared"],
    ]) {
        await player.page.evaluate((value) => (globalThis.accepts = value), accepts);
        await player.page.getByRole("button", { name: "Export" }).click();
        await answer(player, "Share");
        assert.equal((await player.next("page_delivered")).how, how);
    }
    assert.equal(await player.page.evaluate(() => globalThis.shared), "SQLite format 3");
});

test("after a run the browser is asked to keep the data, and a refused copy counts only if the player makes it", async () => {
    const player = await bench.open({
        options: desk,
        prepare: () => {
            navigator.clipboard.writeText = () => Promise.reject(new DOMException("refused", "NotAllowedError"));
            navigator.storage.persist = async () => (globalThis.wasAskedToPersist = true);
        },
    });
    await player.title();
    await player.playRun();
    assert.ok(await player.page.evaluate(() => globalThis.wasAskedToPersist));
    for (const copies of [false, true]) {
        await (copies ? player.use("share") : player.use("share", "accept"));
        await player.shoot("copy-box");
        if (copies) {
            await player.keys("Control+c");
        }
        await answer(player, "Done");
        assert.equal((await player.next("page_copied")).done, copies);
    }
});

test("a phone vibrates, and its share sheet gets the message and a picture", async () => {
    const player = await bench.open({
        options: { ...phone, deviceScaleFactor: 1 },
        prepare: () => {
            globalThis.vibrations = [];
            navigator.vibrate = (duration) => globalThis.vibrations.push(duration);
            navigator.canShare = () => true;
            navigator.share = async ({ text, files: [file] }) => {
                if (!globalThis.accepts || !navigator.userActivation.isActive) {
                    throw new DOMException("called off", "AbortError");
                }
                const { width, height } = await createImageBitmap(file);
                globalThis.shared = { text, bytes: file.size, width, height };
            };
        },
    });
    await player.title();
    await player.playRun("touch");
    assert.ok((await player.page.evaluate(() => globalThis.vibrations)).length > 0);
    await player.use("share", "accept");
    assert.equal((await player.next("page_shared")).how, "called_off");
    await player.page.evaluate(() => (globalThis.accepts = true));
    await player.use("share");
    assert.equal((await player.next("page_shared")).how, "by_sheet");
    const { text, bytes, width, height } = await player.page.evaluate(() => globalThis.shared);
    assert.ok(text.includes(`${bench.site.address}#hopstone:`), text);
    assert.deepEqual([width, height], [1200, 630]);
    assert.ok(bytes > 30000 && bytes < 300000, String(bytes));
    await player.use("retry");
    assert.equal((await player.next("start")).mode, "retry");
    await player.shoot("phone-retry");
});

test("the page names a picture for link previews, which the site has", async () => {
    const page = await (await fetch(bench.site.address)).text();
    assert.match(page, /property="og:title"[^]*property="og:description"/);
    const picture = await fetch(new URL(page.match(/"og:image" content="(.*)"/)[1], bench.site.address));
    assert.equal(picture.status, 200);
});

test("a reload stays on the site, even if its entry has fewer below it than its level says", async () => {
    const player = await bench.open();
    await player.title();
    for (const way of ["replaceState", "pushState"]) {
        await player.page.evaluate((name) => history[name](2, ""), way);
        await player.page.reload();
        await player.title();
        await player.page.waitForFunction(() => history.state === 0);
        assert.equal(player.page.url(), bench.site.address);
    }
});

test("no entry is added to the history once the page has begun to leave", async () => {
    const player = await bench.open();
    await player.title();
    const before = await player.page.evaluate(() => {
        addEventListener("pointerup", () => dispatchEvent(new Event("beforeunload")));
        return history.length;
    });
    await player.use("settings");
    await player.settle();
    assert.equal(player.screen().name, "settings");
    assert.equal(await player.page.evaluate(() => history.length), before);
});
