// The desktop game and its servers, for the tests in which they meet the page.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { after } from "node:test";
import { placeOf, programs, scratch, shots, sleep, until } from "./support.js";

export const hop = { hold_ms: 200 };
const started = [];
after(() => started.forEach((child) => child.kill()));

/** Returns the first thing that it prints. */
export async function serveWith(program, ...words) {
    const child = spawn(program, words, { stdio: ["ignore", "pipe", "ignore"] });
    started.push(child);
    return String(await once(child.stdout, "data"));
}

/** The real game on a display of its own. */
export class Desktop {
    log = path.join(scratch(), "log");
    #read = 0;

    async open(link, folder = programs) {
        const display = await serveWith("Xvfb", "-displayfd", "1", "-screen", "0", "800x450x24");
        this.env = {
            ...process.env,
            DISPLAY: `:${display.trim()}`,
            SDL_AUDIODRIVER: "dummy",
            LANGUAGE: "en",
            HOPSTONE_LISTEN: "127.0.0.1",
        };
        const words = ["--data-dir", scratch(), "--log", this.log, "--size", "800x450", "--max-fps", "20"];
        fs.writeFileSync(this.log, "");
        this.process = spawn(path.join(folder, "hopstone"), link ? [...words, "--open", link] : words, {
            env: this.env,
        });
        started.push(this.process);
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

    shoot(name) {
        const file = path.join(shots, `${name}.png`);
        fs.mkdirSync(shots, { recursive: true });
        execFileSync("import", ["-window", "root", file], { env: this.env });
        return file;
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
