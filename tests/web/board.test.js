import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { Desktop, hop, serveWith } from "./desktop.js";
import { builtSite, hopstone, programs, scratch, useBrowser } from "./support.js";

const bench = useBrowser();

test("a desktop player and a browser player join a board, play the Daily and see each other", async () => {
    const board = ["--port", "0", "--data-dir", scratch(), "--site", builtSite];
    const [link] = (await serveWith(path.join(programs, "hopstone-board"), ...board)).match(/http\S+/);
    const { code } = JSON.parse(hopstone("daily"));
    const { jumps } = JSON.parse(hopstone("sim", "--seed", code, "--autoplay", 2));

    const ann = new Desktop();
    await ann.open(link);
    await ann.next("board_link");
    await ann.input("mousemove", 400, 20, "type", "Ann");
    await ann.input("key", "Return");
    await ann.next("board_joined");
    await ann.input("key", "Escape");
    await ann.use("daily");
    await ann.use("play");
    await ann.next("start", (line) => line.mode === "daily");
    const annsRun = await ann.playOut(jumps[0].hold_ms);
    assert.equal((await ann.next("board_sent")).score, annsRun.score);

    const bo = await bench.open({ address: link });
    await bo.next("board_link");
    // The invite lasts until it is used.
    await bo.page.reload();
    await bo.next("board_link");
    await bo.settle();
    await bo.page.keyboard.type("Bo");
    await bo.shoot("board-join");
    await bo.keys("Enter");
    await bo.next("board_joined");
    assert.equal(await bo.page.evaluate(() => location.hash), "");
    assert.deepEqual(await bo.violations(), []);
    await bo.settle();
    bo.skipEvents();
    await bo.keys("Escape");
    await bo.use("daily");
    await bo.use("play");
    await bo.next("start");
    assert.equal((await bo.next("board_table")).leader, "Ann");
    await bo.shoot("board-flag");
    while ((await bo.play([jumps.shift() ?? hop])).event !== "miss");
    const bosRun = await bo.next("board_sent");
    const boLeads = bosRun.score > annsRun.score;
    assert.equal(bosRun.score, bo.events.findLast((line) => line.event === "over").score);
    assert.equal(bosRun.rank, boLeads ? 1 : 2);
    await bo.settle();
    await bo.shoot("board-result");

    await ann.input("key", "r");
    assert.equal((await ann.next("board_table", (line) => line.rows === 2)).leader, boLeads ? "Bo" : "Ann");
});
