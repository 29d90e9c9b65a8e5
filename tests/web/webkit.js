// Safari's engine, as WebKitGTK's MiniBrowser on a display of its own.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import net from "node:net";
import path from "node:path";
import { json } from "node:stream/consumers";
import { desk, drawSeldom, scratch, shots, sleep, until, placeOf } from "./support.js";

const elementKey = "element-6066-11e4-a52e-4f735466cecf";

async function freePort() {
    const server = net.createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    const { port } = server.address();
    await new Promise((resolve) => server.close(resolve));
    return port;
}

function descendantsOf(pid) {
    const table = execFileSync("ps", ["-e", "-o", "pid=,ppid=,comm="], { encoding: "utf8" }).trim().split("\n");
    const processes = table.map((line) => line.trim().split(/\s+/));
    const below = (parent) =>
        processes
            .filter((row) => Number(row[1]) === parent)
            .flatMap(([id, , name]) => [{ pid: Number(id), name }, ...below(Number(id))]);
    return below(pid);
}

function noteEvents() {
    globalThis.events = [];
    globalThis.screens = [];
    globalThis.faults = [];
    addEventListener("hopstone", (event) => {
        const line = JSON.parse(event.detail);
        globalThis.events.push(line);
        globalThis.screens = line.event === "screen" ? [line] : globalThis.screens;
        globalThis.isPaused = { pause: true, resume: false }[line.event] ?? globalThis.isPaused;
    });
    addEventListener("error", (event) => globalThis.faults.push(`${event.message}\n${event.error?.stack}`));
    addEventListener("unhandledrejection", (event) =>
        globalThis.faults.push(`${event.reason}\n${event.reason?.stack}`),
    );
    crypto.getRandomValues = (bytes) => bytes.fill(4);
}

/** Runs in each page before its own scripts. */
export const preparePage = `() => { (${noteEvents})(); (${drawSeldom})(); }`;

/** What is the same however the browser is driven. */
class Browser {
    /** Starts a program on a display of its own, with an empty home. */
    async launch(command, words) {
        const screen = ["-displayfd", "1", "-screen", "0", "1000x700x24"];
        this.display = spawn("Xvfb", screen, { stdio: ["ignore", "pipe", "ignore"] });
        const display = `:${String(await once(this.display.stdout, "data")).trim()}`;
        const home = scratch();
        const env = { PATH: process.env.PATH, HOME: home, XDG_RUNTIME_DIR: home, DISPLAY: display };
        // A window can be minimised, and so hidden, only under a window manager.
        this.windowManager = spawn("openbox", { env, stdio: "ignore" });
        // The last tier of its compiler would take more time than all the rest of a test.
        this.program = spawn(command, words, { env: { ...env, JSC_useOMGJIT: "0" }, stdio: "ignore" });
    }

    stop() {
        for (const { pid } of descendantsOf(this.program.pid)) {
            try {
                process.kill(pid, "SIGKILL");
            } catch {
                // It went with its parent.
            }
        }
        this.program.kill();
        this.windowManager.kill();
        this.display.kill();
    }

    /** The ids of this browser's processes of one kind. Linux keeps 15 letters of a name. */
    processes(kind) {
        const found = descendantsOf(this.program.pid).filter(({ name }) => name === kind.slice(0, 15));
        return found.map(({ pid }) => pid);
    }

    /** Takes the log's lines up to the first of one of these kinds, and returns that one. */
    next(...kinds) {
        return until(String(kinds), async () => {
            const { line, faults } = await this.evaluate((wanted) => {
                const { events = [], faults = [] } = globalThis;
                const place = events.findIndex(({ event }) => wanted.includes(event));
                return { line: events.splice(0, place + 1).pop(), faults };
            }, kinds);
            if (faults.length > 0) {
                throw new Error(String(faults));
            }
            return line;
        });
    }

    async title() {
        const title = await this.next("title");
        await until("a picture", () => this.evaluate(() => document.getElementById("veil").hidden));
        await sleep(500);
        return title;
    }

    message(text) {
        return until(text, async () => (await this.evaluate(() => document.body.innerText)).includes(text));
    }

    async play(jumps) {
        const launches = [];
        let outcome;
        for (const jump of jumps) {
            launches.push(await this.#launch(jump.hold_ms));
            outcome = await this.#nextInPlay("land", "miss");
            if (outcome.event === "land") {
                await this.#nextInPlay("ready");
            }
        }
        return { ...outcome, launches };
    }

    /** A pause drops the charge, so the hold is then made again. */
    async #launch(ms) {
        for (;;) {
            await this.#hold("Space", " ", ms);
            const line = await this.next("launch", "pause");
            if (line.event === "launch") {
                return line;
            }
            await this.#resume();
            // A hold that began on the pause card goes on into the game.
            if (await this.evaluate(() => globalThis.events.some(({ event }) => event === "launch"))) {
                return this.next("launch");
            }
            await this.#nextInPlay("ready");
        }
    }

    /** The game pauses itself when a frame is half a second late, as one can be with no GPU on a busy machine. */
    async #nextInPlay(...kinds) {
        for (;;) {
            const line = await this.next("pause", ...kinds);
            if (line.event !== "pause") {
                return line;
            }
            await this.#resume();
        }
    }

    async #resume() {
        await sleep(500);
        if (await this.evaluate(() => globalThis.isPaused)) {
            await this.#hold("Escape", "Escape", 0);
        }
    }

    /** WebDriver's own presses come as late as the machine is busy, so these are made and stamped in the page. */
    #hold(code, key, ms) {
        return this.evaluate(
            async (which, duration) => {
                const start = performance.now();
                const send = (type, value) => {
                    dispatchEvent(Object.defineProperty(new KeyboardEvent(type, which), "timeStamp", { value }));
                };
                send("keydown", start);
                await new Promise((resolve) => setTimeout(resolve, duration));
                send("keyup", start + duration);
            },
            { code, key },
            ms,
        );
    }
}

/** Runs in a page. Evaluates each script that it is given, and sends back the result. */
async function obey(address) {
    for (let answer = {}; ; await new Promise((resolve) => setTimeout(resolve, 20))) {
        const reply = await fetch(address, { method: "POST", body: JSON.stringify(answer) }).catch(() => undefined);
        const { id, script, reloads } = (await reply?.json().catch(() => undefined)) ?? {};
        if (reloads) {
            location.reload();
            return;
        }
        if (script && id !== answer.id) {
            answer = await Promise.resolve(script)
                .then(eval)
                .then(
                    (value) => ({ id, value }),
                    (error) => ({ id, error: String(error) }),
                );
        }
    }
}

/**
 * WebDriver keeps the databases in memory, and ends its session with the network process. This browser has them on
 * the disk, and outlives that process. Its page asks a server for its orders.
 */
export class UndrivenWebKit extends Browser {
    #order = {};
    #answer = {};
    #count = 0;

    static async start(site) {
        const browser = new UndrivenWebKit();
        browser.server = http.createServer((request, reply) => void browser.#serve(request, reply));
        await once(browser.server.listen(0, "127.0.0.1"), "listening");
        site.script = `() => { (${preparePage})(); (${obey})("http://127.0.0.1:${browser.server.address().port}/"); }`;
        const [program] = fs.globSync("/usr/lib/*/webkit2gtk-4.*/MiniBrowser");
        await browser.launch(program, ["--geometry=800x490", site.address]);
        return browser;
    }

    stop() {
        super.stop();
        this.server.close();
        this.server.closeAllConnections();
    }

    async evaluate(action, ...args) {
        const id = ++this.#count;
        this.#order = { id, script: `(${action})(...${JSON.stringify(args)})` };
        const { value, error } = await until("the page", () => this.#answer.id === id && this.#answer);
        if (error) {
            throw new Error(error);
        }
        return value;
    }

    reload() {
        this.#order = { reloads: true };
        return until("a reload", () => !this.#order.reloads);
    }

    async #serve(request, reply) {
        this.#answer = await json(request).catch(() => this.#answer);
        reply.writeHead(200, { "Access-Control-Allow-Origin": "*" }).end(JSON.stringify(this.#order));
        if (this.#order.reloads) {
            this.#order = {};
        }
    }
}

export class WebKit extends Browser {
    #windowSize;

    static async start() {
        const browser = new WebKit();
        const port = await freePort();
        await browser.launch("WebKitWebDriver", [`--port=${port}`]);
        browser.address = `http://127.0.0.1:${port}`;
        await until("the driver", () => browser.call("GET", "/status").catch(() => false));
        const { sessionId } = await browser.call("POST", "/session", { capabilities: {} });
        browser.address += `/session/${sessionId}`;
        await browser.call("POST", "/timeouts", { script: 120000 });
        await browser.#fitWindow();
        return browser;
    }

    async call(method, route, body) {
        const reply = await fetch(this.address + route, { method, body: body && JSON.stringify(body) });
        const { value } = await reply.json();
        if (!reply.ok) {
            throw new Error(`${route}: ${value.error}: ${value.message}`);
        }
        return value;
    }

    evaluate(action, ...args) {
        return this.call("POST", "/execute/sync", { script: `return (${action})(...arguments)`, args });
    }

    open(address) {
        return this.call("POST", "/url", { url: address });
    }

    reload() {
        return this.call("POST", "/refresh", {});
    }

    /** Returns the handle of the one that it leaves. */
    async openWindow() {
        const left = await this.call("GET", "/window");
        await this.switchTo((await this.call("POST", "/window/new", { type: "window" })).handle);
        await this.#fitWindow();
        return left;
    }

    async hide() {
        await this.call("POST", "/window/minimize", {});
        await until("a hidden page", () => this.evaluate(() => document.hidden));
    }

    /** Setting a window's size also brings it back. */
    async show() {
        await this.#fitWindow();
        await until("a visible page", () => this.evaluate(() => !document.hidden));
    }

    async #fitWindow() {
        this.#windowSize ??= await this.#sizeForDesk();
        await this.call("POST", "/window/rect", this.#windowSize);
    }

    async #sizeForDesk() {
        const outer = await this.call("GET", "/window/rect");
        const inner = await this.evaluate(() => ({ width: innerWidth, height: innerHeight }));
        const side = (name) => desk.viewport[name] + outer[name] - inner[name];
        return { width: side("width"), height: side("height") };
    }

    switchTo(handle) {
        return this.call("POST", "/window", { handle });
    }

    async use(id) {
        const [x, y] = await until(id, async () => placeOf(id, await this.evaluate(() => globalThis.screens)));
        const actions = [
            { type: "pointerMove", x, y, duration: 0 },
            { type: "pointerDown", button: 0 },
            { type: "pointerUp", button: 0 },
        ];
        await this.call("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    }

    async pickFile(file) {
        const input = await this.call("POST", "/element", { using: "css selector", value: "input[type=file]" });
        await this.call("POST", `/element/${input[elementKey]}/value`, { text: file });
    }

    async shoot(name) {
        fs.mkdirSync(shots, { recursive: true });
        fs.writeFileSync(path.join(shots, `${name}.png`), await this.call("GET", "/screenshot"), "base64");
    }
}
