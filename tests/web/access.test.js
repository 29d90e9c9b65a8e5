// The page as a screen reader has it, and in other languages.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { phone, shortRun, sleep, until, useBrowser } from "./support.js";

const bench = useBrowser(["--force-renderer-accessibility"]);

/** A simulated screen reader. It knows only Chromium's accessibility tree, and clicks as a reader does. */
class Reader {
    constructor(player) {
        this.player = player;
    }

    async nodes() {
        const { nodes } = await this.player.devtools.send("Accessibility.getFullAXTree");
        return nodes
            .filter((node) => !node.ignored)
            .map((node) => ({
                role: node.role?.value,
                name: node.name?.value ?? "",
                element: node.backendDOMNodeId,
                ...Object.fromEntries(node.properties.map(({ name, value }) => [name, value.value])),
            }));
    }

    find(role, name) {
        const matches = (node) => node.role === role && node.name.match(name);
        return until(`the ${role} ${name}`, async () => (await this.nodes()).find(matches));
    }

    async call(method, { element }) {
        const { object } = await this.player.devtools.send("DOM.resolveNode", { backendNodeId: element });
        const functionDeclaration = `function () { this.${method}(); }`;
        await this.player.devtools.send("Runtime.callFunctionOn", { objectId: object.objectId, functionDeclaration });
    }

    async click(role, name) {
        await this.call("click", await this.find(role, name));
        await this.player.frames(3);
    }

    async focused() {
        return (await this.nodes()).findLast((node) => node.focused);
    }
}

async function openWithReader(options = undefined) {
    const player = await bench.open({ options });
    await player.title();
    return [player, new Reader(player)];
}

test("a reader works the menus by the accessibility tree alone", async () => {
    const [player, reader] = await openWithReader();
    assert.equal((await reader.focused()).name, "Jump");
    await reader.click("button", /^Settings$/);
    await reader.find("heading", /^Settings$/);
    assert.equal((await reader.find("switch", /^Predicted arc$/)).checked, "false");
    await reader.click("switch", /^Predicted arc$/);
    assert.equal((await reader.find("switch", /^Predicted arc$/)).checked, "true");
    await reader.click("button", /^Game speed, Less$/);
    await reader.find("spinbutton", /^Game speed$/);
    assert.equal(player.screen().controls.find(({ id }) => id === "game_speed").label, "Game speed, 90%");

    // The reader's focus and the game's are one.
    await reader.call("focus", await reader.find("tab", /^Display$/));
    await player.keys("Tab");
    assert.equal((await reader.focused()).name, "Access");
    await player.keys("Enter");
    assert.equal((await reader.find("tab", /^Access$/)).selected, true);

    await reader.click("tab", /^Game$/);
    await reader.click("button", /^Your name/);
    await reader.find("textbox", /^Your name$/);
    await player.page.keyboard.type("Ida");
    await reader.click("button", /^Done$/);
    await reader.find("button", /^Your name, Ida$/);
});

test("a reader's two clicks make a jump, and its verdict goes to the live region", async () => {
    const [player, reader] = await openWithReader();
    const jump = await reader.find("button", /^Jump$/);
    player.skipEvents();
    // A full charge is the one hold that a busy machine cannot change.
    do {
        await reader.call("click", jump);
        await sleep(1600);
        await reader.call("click", jump);
    } while ((await player.next("ready", "over")).event === "ready");
    const { text } = await until("a verdict", () =>
        player.events.find((line) => line.event === "said" && /ms (short|long)/.test(line.text)),
    );
    assert.equal((await reader.find("log", "")).live, "polite");
    await reader.find("StaticText", text);
});

test("axe finds no violation on any screen", async () => {
    const [player] = await openWithReader();
    const checked = new Set();
    const check = async () => {
        await player.frames(3);
        assert.deepEqual(await player.violations(), [], player.screen().name);
        checked.add(player.screen().name);
    };
    const visit = async (...ids) => {
        for (const id of ids) {
            await player.page.locator(`#mirror [data-id="${id}"]`).first().dispatchEvent("click");
            await (id === "back" ? player.frames(3) : check());
        }
    };
    await check();
    await visit("goals", "back", "scores", "back", "daily", "back", "adventure", "back");
    await visit("together", "party", "back", "code", "back", "join", "back", "board", "back", "back");
    await visit("settings", "controls", "data", "access", "by_ear", "sound_delay", "back", "lesson", "back");
    await visit("by_ear", "back", "more", "help", "back", "coach", "back", "drills", "back", "back");
    await player.keys("Escape", "Escape");
    await player.play(shortRun());
    await player.settle();
    await check();
    await visit("watch", "back", "again", "pause", "title", "courses", "new");
    const wanted = "adventure choice coach courses daily drills ear_lesson editor goals help more party pause play";
    const more = "replay result scores settings sound_delay text_entry title together";
    assert.deepEqual([...checked].sort(), `${wanted} ${more}`.split(" "));
});

test("the page follows the browser's script, and fetches only the language and the letters that it needs", async () => {
    const fetched = () =>
        bench.site.asked.filter((file) => /languages|fonts/.test(file)).map((file) => path.basename(file));
    bench.site.asked.length = 0;
    const [player, reader] = await openWithReader({ ...phone, locale: "zh-TW", serviceWorkers: "block" });
    assert.equal(player.events[0].language, "zh-Hant");
    assert.equal(await player.page.evaluate(() => document.documentElement.lang), "zh-Hant");
    await player.shoot("phone-zh-Hant");
    assert.match(fetched().join(" "), /^zh-Hant\.txt interface-\w+\.woff2$/);

    // After Automatic comes German.
    await player.use("settings");
    await reader.click("spinbutton", /^語言$/);
    await reader.find("heading", /^Optionen$/);
    await player.settle();
    bench.site.asked.length = 0;
    player.skipEvents();
    await player.page.reload();
    assert.equal((await player.next("system")).language, "de");
    assert.deepEqual(fetched(), ["de.txt"]);
});
