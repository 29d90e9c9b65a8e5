import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { runGoldenReplays } from "./golden.js";
import {
    Player,
    desk,
    hopstone,
    phone,
    root,
    scratch,
    scriptsOf,
    seed,
    shortRun,
    sleep,
    until,
    useBrowser,
} from "./support.js";

const bench = useBrowser();
const clipboard = { ...desk, permissions: ["clipboard-read", "clipboard-write"] };

function scoreOnTheDesktop(player) {
    const launches = player.events.filter((line) => line.event === "launch");
    const holds = launches.map((line) => `${line.wait_ms}+${line.hold_ms}`).join(",");
    return JSON.parse(hopstone("sim", "--seed", seed, "--holds", holds)).score;
}

function desktopChallenge() {
    const data = scratch();
    fs.cpSync(path.join(root, "tests/fixtures/a8abc13/data"), data, { recursive: true });
    const [best] = JSON.parse(hopstone("scores", "--json", "--data-dir", data));
    fs.writeFileSync(path.join(data, "settings.toml"), `site = "${bench.site.address}"`);
    return { best, link: hopstone("share", best.id, "--data-dir", data).trim() };
}

test("the golden replays give the same bits", async () => {
    const { status, lines } = await runGoldenReplays(bench.browser);
    assert.deepEqual(lines, [
        "endless-1.hopreplay: c9a160134bf810d8 verified",
        "dodge-1.hopreplay: 0000000000000000 verified",
        "endless-2.hopreplay: af17f3de00ac1d5d verified",
        "adventure-3.hopreplay: 337c01bd5537bd62 verified",
    ]);
    assert.equal(status, 0);
});

test("a run by mouse makes a link that the desktop verifies, and asks no other host for anything", async () => {
    const player = await bench.open({ options: clipboard });
    const outside = [];
    player.page.on("request", (request) => request.url().startsWith(bench.site.address) || outside.push(request.url()));
    await player.page.reload();
    await player.title();
    await player.shoot("title");
    const over = await player.playRun();
    assert.equal(over.score, scoreOnTheDesktop(player));
    await player.shoot("result");
    await player.use("share", "accept");
    assert.equal((await player.next("page_shared")).how, "copied");
    const message = await player.page.evaluate(() => navigator.clipboard.readText());
    assert.ok(message.startsWith(`I scored ${over.score} in Hopstone`), message);
    assert.ok(message.includes(`\n${bench.site.address}#hopstone:`), message);
    const picture = await player.download("save_picture");
    assert.deepEqual([...fs.readFileSync(picture).subarray(0, 2)], [0xff, 0xd8]);
    const verdict = JSON.parse(hopstone("verify", message));
    assert.deepEqual([verdict.valid, verdict.score, verdict.seed], [true, over.score, seed]);
    assert.deepEqual(outside, []);
    assert.ok(!bench.site.asked.some((file) => file.includes("/fonts/")));
});

test("a run by touch fills a phone's screen, sharply, and nothing scrolls or is selected", async () => {
    const player = await bench.open({ options: { ...phone, locale: "zh-CN" } });
    await player.title();
    assert.equal(player.events[0].language, "zh");
    await player.shoot("phone-title");
    const over = await player.playRun("touch");
    await player.shoot("phone-result");
    assert.equal(over.score, scoreOnTheDesktop(player));
    assert.ok(over.score > 0);
    const seen = await player.page.evaluate(() => {
        const canvas = document.querySelector("canvas");
        const opensMenu = canvas.dispatchEvent(new MouseEvent("contextmenu", { cancelable: true }));
        return [canvas.width, canvas.height, scrollY, visualViewport.scale, String(getSelection()), opensMenu];
    });
    assert.deepEqual(seen, [780, 1688, 0, 1, "", false]);
    const fonts = bench.site.asked.filter((file) => file.includes("/fonts/")).map((file) => path.basename(file));
    assert.ok(fonts.length > 0 && fonts.every((name) => name.startsWith("interface")), String(fonts));
});

test("the desktop's link starts the race, and a reload does not start it again", async () => {
    const { best, link } = desktopChallenge();
    const player = await bench.open({ address: link });
    await player.next("start");
    const race = await player.next("start");
    assert.deepEqual([race.seed, race.rules], [best.seed, 1]);
    await player.next("ready");
    await player.settle();
    await player.shoot("race");
    assert.equal(player.page.url(), bench.site.address);
});

test("a link to a course starts it", async () => {
    const code = fs.readFileSync(path.join(root, "tests/fixtures/course-code-100.txt"), "utf8").trim();
    const player = await bench.open({ address: `${bench.site.address}#${code}` });
    await player.next("start");
    assert.equal((await player.next("start")).mode, "courses");
});

test("a broken link gives the reason, and then the title", async () => {
    const player = await bench.open({ address: desktopChallenge().link.slice(0, -9) });
    assert.match((await player.next("notice")).text, /cut short/);
    await player.settle();
    await player.shoot("broken-link");
    await player.keys("Escape");
    await player.hold(100, "keyboard");
});

test("a challenge is pasted by Ctrl+V, and by the button", async () => {
    const { best, link } = desktopChallenge();
    for (const paste of [(player) => player.keys("Control+v"), (player) => player.use("together", "code", "paste")]) {
        const player = await bench.open({ options: clipboard });
        await player.title();
        await player.page.evaluate((text) => navigator.clipboard.writeText(text), link);
        await paste(player);
        assert.equal((await player.next("start")).seed, best.seed);
        await player.page.close();
    }
});

test("a simulated gamepad jumps", async () => {
    const player = await bench.open({
        prepare: () => {
            globalThis.pad = { index: 0, axes: [0, 0], buttons: [{ pressed: false }] };
            navigator.getGamepads = () => [globalThis.pad, null];
        },
    });
    await player.title();
    await player.page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
    for (const pressed of [true, false]) {
        await player.page.evaluate((down) => (globalThis.pad.buttons[0].pressed = down), pressed);
        await sleep(400);
    }
    await player.next("launch");
});

test("a hidden tab pauses, and a lost context is restored", async () => {
    const player = await bench.open();
    await player.title();
    await player.play(shortRun().slice(0, 1));
    await player.page.evaluate(() => {
        Object.defineProperty(document, "hidden", { value: true, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
        delete document.hidden;
    });
    await player.next("pause");
    await sleep(1500);
    await player.settle();
    const before = await player.shoot("paused");
    await player.page.evaluate(async () => {
        const canvas = document.querySelector("canvas");
        const loser = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
        loser.loseContext();
        await new Promise((resolve) => setTimeout(resolve, 500));
        loser.restoreContext();
        await new Promise((resolve) => canvas.addEventListener("webglcontextrestored", resolve));
    });
    await player.settle();
    const after = await player.shoot("restored");
    // A blank picture would pack into far less.
    assert.ok(Math.abs(after.length / before.length - 1) < 0.1);
});

test("without WebGL 2 there is a plain message", async () => {
    const player = await bench.open({
        prepare: () => {
            const getContext = HTMLCanvasElement.prototype.getContext;
            HTMLCanvasElement.prototype.getContext = function (kind, options) {
                return kind === "webgl2" ? null : getContext.call(this, kind, options);
            };
        },
    });
    await player.page.getByText("needs WebGL 2").waitFor();
    await player.shoot("no-webgl");
});

test("the Daily is of the browser's own date", async () => {
    const time = new Date("2027-03-14T10:30:00Z");
    for (const [timezoneId, date] of [
        ["Pacific/Pago_Pago", 20270313],
        ["Pacific/Kiritimati", 20270315],
    ]) {
        const context = await bench.browser.newContext({ ...desk, timezoneId });
        await context.addInitScript((now) => (Date.now = () => now), time.getTime());
        const player = await Player.open(context, bench.site.address);
        await player.title();
        player.skipEvents();
        await player.use("daily", "play");
        assert.equal((await player.next("start")).seed, 2e15 + date);
        await context.close();
    }
});

test("a worker gives the Daily the desktop's medals, and without one the frames take turns with the work", async () => {
    const { gold } = JSON.parse(hopstone("daily")).medals;
    for (const hasWorker of [true, false]) {
        const player = await bench.open({ prepare: hasWorker ? undefined : () => delete globalThis.Worker });
        await player.title();
        await player.use("daily");
        assert.equal((await player.next("page_medals")).done, hasWorker);
        await until("the medals", () =>
            player.screen().texts.some(({ label }) => label.replace(",", "").includes(String(gold))),
        );
    }
});

test("letters from the worker are those that the page would draw", async () => {
    const player = await bench.open();
    await player.title();
    const codes = [...Array(256).keys()].filter((code) => !/\p{Cc}/u.test(String.fromCodePoint(code)));
    const letters = codes.flatMap((code) => [11, 48].flatMap((size) => [0, 1].map((bold) => [code, bold, size])));
    const askBoth = async ([scripts, wanted]) => {
        const worker = new Worker(new URL("letter_worker.js", document.querySelector("link[as=script]").href));
        worker.postMessage(Int32Array.from(wanted.flat()));
        const { data } = await new Promise((resolve) => (worker.onmessage = resolve));
        const { draw, measure } = await import(`${scripts}letter_pen.js`);
        const pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
        return wanted.map(([code, bold, size], index) => {
            const run = { font: bold ? "bold" : "regular", text: String.fromCodePoint(code), rightToLeft: false };
            const own = { order: { run, size }, width: measure(pen, run), picture: draw(pen, run, size) };
            return [JSON.stringify(data[index]), JSON.stringify(own)];
        });
    };
    for (const [sent, own] of await player.page.evaluate(askBoth, [scriptsOf(bench.site), letters])) {
        assert.equal(sent, own);
    }
});

test("the worker leaves the page few letters to draw", async () => {
    const count = () => {
        globalThis.letters = { drawn: 0, inAtlas: 0 };
        const note = ({ prototype }, method, name) => {
            const call = prototype[method];
            prototype[method] = function (...given) {
                ++globalThis.letters[name];
                call.apply(this, given);
            };
        };
        note(CanvasRenderingContext2D, "fillText", "drawn");
        note(WebGL2RenderingContext, "texSubImage2D", "inAtlas");
    };
    const { page } = await bench.open({ prepare: count });
    // ASCII has 94 letters with ink, and each comes in two weights.
    await page.waitForFunction(() => globalThis.letters.inAtlas >= 2 * 94);
    const { drawn, inAtlas } = await page.evaluate(() => globalThis.letters);
    assert.ok(drawn < inAtlas / 2, `${drawn} of ${inAtlas}`);
});

test("a copy of the game warms up with no page around it", async () => {
    const { page } = await bench.open({ address: `${bench.site.address}empty` });
    const files = await page.evaluate(async (scripts) => {
        globalThis.compiledGame = await import(`${scripts}game.js`);
        const { download, instantiate } = await import(`${scripts}program.js`);
        const game = await instantiate(
            download(() => undefined),
            {},
        );
        game.warmUpTitle();
        game.warmUpRun();
        return game.FS.readdir("/warm_up");
    }, scriptsOf(bench.site));
    assert.ok(files.includes("scores.backup.db"));
});
