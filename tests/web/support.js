// A site on this machine, a real browser, and a player who reads the game's log.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { after, afterEach, before } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const root = path.resolve(import.meta.dirname, "../..");
export const builtSite = process.env.HOPSTONE_SITE ?? path.join(root, "build/web/site");
export const programs = process.env.HOPSTONE_BIN ?? path.join(root, "build/dev/bin");
export const shots = path.join(root, "build/web/shots");
export const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, Math.max(ms, 0)));

export const percentile = (values, percent) =>
    values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];

/** Gives the first answer that is not false. */
export async function until(what, look) {
    for (const deadline = Date.now() + 60000; Date.now() < deadline; await sleep(40)) {
        const answer = await look();
        if (answer) {
            return answer;
        }
    }
    throw new Error(`waited in vain for ${what}`);
}

export function hopstone(...words) {
    return execFileSync(path.join(programs, "hopstone"), words.map(String), { encoding: "utf8" });
}

/** What every new game gets, since the tests' pages have no chance in them. It begins gently, so a newcomer gets it too. */
export const seed = 2000000167372036;

export function shortRun() {
    const { jumps } = JSON.parse(hopstone("sim", "--seed", seed, "--autoplay", 3));
    return [jumps[0], jumps[1], { hold_ms: jumps[2].window_ms[0] - 90 }];
}

/** The first release's store. Its README has these, and the unfinished run of 31. */
export const firstStore = {
    file: path.join(root, "tests/fixtures/a8abc13/data/scores.db"),
    scores: { endless: [90, 31, 30, 6], daily: [20], dodge: [38], assisted: [3], assisted_dodge: [51] },
};

/** Where the usual site has the page's scripts as they are written, each of which can be imported. */
export function scriptsOf(site) {
    return new URL("/scripts/", site.address).href;
}

export const desk = { viewport: { width: 800, height: 450 } };

/** The middle of a control, by the latest `screen` event among these. Nothing if it is not in view. */
export function placeOf(id, events) {
    const box = events.findLast((line) => line.event === "screen")?.controls.find((control) => control.id === id)?.box;
    return box && [Math.round(box[0] + box[2] / 2), Math.round(box[1] + box[3] / 2)];
}

const scratchRoot = fs.mkdtempSync(path.join(os.tmpdir(), "hopstone-"));
process.on("exit", () => fs.rmSync(scratchRoot, { recursive: true, force: true }));

export function scratch() {
    return fs.mkdtempSync(path.join(scratchRoot, "part-"));
}

function unjoinedScripts() {
    const folder = scratch();
    fs.cpSync(path.join(root, "game/shell/web/page"), folder, { recursive: true });
    fs.symlinkSync(path.join(root, "build/web/bin/game.mjs"), path.join(folder, "game.js"));
    fs.symlinkSync(path.join(root, "build/web/bin/game.wasm"), path.join(folder, "game.wasm"));
    return folder;
}

const types = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
};

/**
 * Serves folders under prefixes, as the plainest of hosts would: it knows only the types that browsers insist on, and
 * gives a folder's 404.html for what is missing. Set `movedTo` to have it redirect, and `script` to run one in each page.
 * Asking it for /clear-site-data has the browser drop the database.
 */
export async function serve(folders = { "/games/hop/": builtSite, "/scripts/": unjoinedScripts() }) {
    const site = { asked: [], folders, movedTo: undefined, script: undefined };
    const server = http.createServer((request, reply) => {
        const wanted = request.url.replace(/\?.*/, "").replace(/\/$/, "/index.html");
        const prefix = Object.keys(folders).find((start) => wanted.startsWith(start));
        if (wanted === "/clear-site-data") {
            reply.writeHead(200, { "Clear-Site-Data": '"storage"' }).end();
            return;
        }
        if (site.movedTo) {
            reply.writeHead(301, { Location: site.movedTo, "Cache-Control": "no-store" }).end();
            return;
        }
        const file = prefix && path.join(folders[prefix], wanted.slice(prefix.length));
        if (!file || !fs.existsSync(file)) {
            const notFound = prefix && path.join(folders[prefix], "404.html");
            reply.writeHead(404, { "Content-Type": types[".html"] });
            reply.end(notFound && fs.existsSync(notFound) ? fs.readFileSync(notFound) : "<p>Not found</p>");
            return;
        }
        site.asked.push(file);
        reply.writeHead(200, { "Content-Type": types[path.extname(file)] ?? "application/octet-stream" });
        const content = fs.readFileSync(file);
        const takesScript = site.script && file.endsWith("index.html");
        reply.end(takesScript ? String(content).replace("</title>", `$&<script>(${site.script})()</script>`) : content);
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    site.address = `http://127.0.0.1:${server.address().port}${Object.keys(folders)[0]}`;
    site.close = () => {
        server.close();
        server.closeAllConnections();
    };
    return site;
}

export function launchOptions(args = []) {
    return {
        executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
        args: ["--enable-unsafe-swiftshader", "--disable-quic", ...args],
    };
}

export function launch(args = []) {
    return chromium.launch(launchOptions(args));
}

/** Gives each test a function that opens the game in a profile of its own. */
export function useBrowser(args = []) {
    const bench = {};
    before(async () => {
        bench.site = await serve();
        bench.browser = await launch(args);
    });
    afterEach(() => Promise.all(bench.browser.contexts().map((context) => context.close())));
    after(async () => {
        await bench.browser.close();
        bench.site.close();
    });
    bench.open = async ({ options = desk, address = bench.site.address, prepare } = {}) =>
        Player.open(await bench.browser.newContext(options), address, prepare);
    return bench;
}

/**
 * Runs in a page. The software renderer would take every core, so only a few frames a second reach it. The game
 * makes them all, and goes on drawing for longer than this after each change.
 */
export function drawSeldom() {
    const gapMs = 150;
    const { drawElements } = WebGL2RenderingContext.prototype;
    let drawnAt = -gapMs;
    WebGL2RenderingContext.prototype.drawElements = function (...given) {
        // It is the same for all of a frame's calls, so a frame is drawn whole or not at all.
        const now = document.timeline.currentTime;
        if (now - drawnAt >= gapMs) {
            drawnAt = now;
        }
        if (now === drawnAt || this.getParameter(this.FRAMEBUFFER_BINDING)) {
            drawElements.apply(this, given);
        }
    };
}

export class Player {
    events = [];
    faults = [];
    patienceMs = 60000;
    #read = 0;

    /** A benchmark sets this. */
    static drawsEveryFrame = false;

    static async open(context, address, prepare = undefined) {
        const player = new Player();
        const page = (player.page = await context.newPage());
        page.on("pageerror", (error) => player.faults.push(error));
        await page.exposeFunction("noteEvent", (line) => void player.events.push(JSON.parse(line)));
        await page.addInitScript(() => addEventListener("hopstone", (event) => globalThis.noteEvent(event.detail)));
        await page.addInitScript(() => {
            crypto.getRandomValues = (bytes) => bytes.fill(4);
        });
        if (!Player.drawsEveryFrame) {
            await page.addInitScript(drawSeldom);
        }
        if (prepare) {
            await page.addInitScript(prepare);
        }
        player.devtools = await context.newCDPSession(page);
        await page.goto(address);
        return player;
    }

    /** Playwright has the page report each request and keep each reply, which would count as the game's time and memory. */
    stopWatchingNetwork() {
        return this.page._connection.toImpl(this.page).delegate._mainFrameSession._client.send("Network.disable");
    }

    /** The first event of one of these kinds since the last that was waited for. */
    async next(...kinds) {
        const deadline = Date.now() + this.patienceMs;
        for (; Date.now() < deadline && this.faults.length === 0; await sleep(10)) {
            const place = this.events.findIndex((line, index) => index >= this.#read && kinds.includes(line.event));
            if (place >= 0) {
                this.#read = place + 1;
                return this.events[place];
            }
        }
        await this.shoot("stuck");
        throw new Error(`no ${kinds} in ${JSON.stringify(this.events.slice(-8))} ${this.faults}`);
    }

    skipEvents() {
        this.#read = this.events.length;
    }

    async frames(count) {
        for (let left = count; left > 0; --left) {
            await this.page.evaluate(() => new Promise(requestAnimationFrame));
        }
    }

    /** Until a card has come in. */
    async settle() {
        await sleep(450);
        await this.frames(4);
    }

    async title() {
        const title = await this.next("title");
        await this.page.locator("#veil").waitFor({ state: "hidden" });
        await this.settle();
        return title;
    }

    async edge(device, down, stamp, { x, y } = { x: 200, y: 300 }) {
        const timestamp = stamp / 1000;
        if (device === "touch") {
            const touchPoints = down ? [{ x, y }] : [];
            await this.devtools.send("Input.dispatchTouchEvent", {
                type: down ? "touchStart" : "touchEnd",
                touchPoints,
                timestamp,
            });
        } else if (device === "keyboard") {
            await this.devtools.send("Input.dispatchKeyEvent", {
                type: down ? "rawKeyDown" : "keyUp",
                code: "Space",
                key: " ",
                timestamp,
            });
        } else {
            const type = down ? "mousePressed" : "mouseReleased";
            await this.devtools.send("Input.dispatchMouseEvent", {
                type,
                x,
                y,
                button: "left",
                buttons: down ? 1 : 0,
                clickCount: 1,
                timestamp,
            });
        }
    }

    /** The events are stamped exactly so far apart, and arrive as late as they do. */
    async hold(ms, device = "mouse") {
        const start = Date.now();
        await this.edge(device, true, start);
        await sleep(start + ms - Date.now());
        await this.edge(device, false, start + ms);
        return this.next("launch");
    }

    /** Plays the holds of a plan from `sim`. */
    async play(jumps, device = "mouse") {
        let outcome;
        for (const jump of jumps) {
            await this.hold(jump.hold_ms, device);
            outcome = await this.next("land", "miss");
            await this.next("ready", "over");
        }
        return outcome;
    }

    /** Two landings and a miss, on the title's seed. Returns the `over` line. */
    async playRun(device = "mouse") {
        await this.play(shortRun(), device);
        await this.settle();
        await this.settle();
        return this.events.findLast((line) => line.event === "over");
    }

    screen() {
        return this.events.findLast((line) => line.event === "screen");
    }

    /** Clicks or taps each of these controls in turn. */
    async use(...ids) {
        for (const id of ids) {
            const place = await until(`the control ${id}`, () => placeOf(id, this.events));
            await ((await this.page.evaluate(() => navigator.maxTouchPoints))
                ? this.tap(...place)
                : this.click(...place));
        }
    }

    /** Returns the path of what the control downloads. */
    async download(id) {
        const [download] = await Promise.all([this.page.waitForEvent("download"), this.use(id)]);
        const file = path.join(scratch(), download.suggestedFilename());
        await download.saveAs(file);
        return file;
    }

    async openFile(file) {
        const chooser = this.page.waitForEvent("filechooser");
        await this.use("more", "open");
        await (await chooser).setFiles(file);
    }

    async click(x, y) {
        await this.page.mouse.click(x, y);
        await this.settle();
    }

    async tap(x, y) {
        await this.page.touchscreen.tap(x, y);
        await this.settle();
    }

    async keys(...names) {
        for (const name of names) {
            await this.page.keyboard.press(name);
            await this.settle();
        }
    }

    /** What axe-core finds wrong with the page as it now is. */
    async violations() {
        if (!(await this.page.evaluate(() => "axe" in globalThis))) {
            await this.page.evaluate(axe.source);
        }
        const { violations } = await this.page.evaluate(() => globalThis.axe.run());
        return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    }

    async shoot(name) {
        return this.page.screenshot({ path: path.join(shots, `${name}.png`) });
    }
}
