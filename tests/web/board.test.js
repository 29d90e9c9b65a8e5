import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { builtSite, hopstone, programs, scratch, sleep, useBrowser, placeOf, until } from "./support.js";

const bench = useBrowser();
const hop = { hold_ms: 200 };
const started = [];
after(() => started.forEach((child) => child.kill()));

/** Returns the first thing that it prints. */
async function serveWith(program, ...words) {
    const child = spawn(program, words, { stdio: ["ignore", "pipe", "ignore"] });
    started.push(child);
    return String(await once(child.stdout, "data"));
}

/** The real game on a display of its own. */
class Desktop {
    log = path.join(scratch(), "log");
    #read = 0;

    async open(link) {
        const display = await serveWith("Xvfb", "-displayfd", "1", "-screen", "0", "800x450x24");
        this.env = { ...process.env, DISPLAY: `:${display.trim()}`, SDL_AUDIODRIVER: "dummy", LANGUAGE: "en" };
        const words = ["--data-dir", scratch(), "--log", this.log, "--size", "800x450", "--max-fps", "20"];
        fs.writeFileSync(this.log, "");
        started.push(spawn(path.join(programs, "hopstone"), [...words, "--open", link], { env: this.env }));
    }

    async next(kinds, wanted = () => true) {
        for (const deadline = Date.now() + 60000; Date.now() < deadline; await sleep(20)) {
            const lines = fs.readFileSync(this.log, "utf8").split("\n").slice(this.#read, -1).map(JSON.parse);
            const place = lines.findIndex((line) => [kinds].flat().includes(line.event) && wanted(line));
            if (place >= 0) {
                this.#read += place + 1;
                return lines[place];
            }
        }
        throw new Error(`no ${kinds} in ${fs.readFileSync(this.log, "utf8")}`);
    }

    async input(...words) {
        await sleep(700);
        execFileSync("xdotool", words.map(String), { env: this.env });
    }

    async use(id) {
        const lines = () => fs.readFileSync(this.log, "utf8").split("\n").slice(0, -1).map(JSON.parse);
        await this.input("mousemove", ...(await until(id, () => placeOf(id, lines()))), "click", 1);
    }

    /** Then it hops until it falls, whatever the day's course is. Returns the `over` line. */
    async playOut(firstHold) {
        for (let ms = firstHold; ; ms = hop.hold_ms) {
            const line = await this.next(["ready", "over"]);
            if (line.event === "over") {
                return line;
            }
            await this.input("keydown", "space", "sleep", ms / 1000, "keyup", "space");
        }
    }
}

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
