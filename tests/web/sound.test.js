// The page's sound, from a worklet and without one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { dropWorklets, listen } from "./listening.js";
import { phone, sleep, useBrowser } from "./support.js";

const bench = useBrowser();
const ways = [
    { name: "a worklet", source: "AudioWorkletNode", prepare: `(${listen})();` },
    { name: "no worklet", source: "AudioBufferSourceNode", prepare: `(${listen})(); (${dropWorklets})();` },
];

const heard = ({ page }) => page.evaluate(() => globalThis.heard);
const untilLoud = ({ page }) => page.waitForFunction(() => globalThis.heard.now > 0.02);

function setHidden({ page }, isHidden) {
    return page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }, isHidden);
}

function keepContexts() {
    navigator.audioSession = { type: "auto" };
    globalThis.contexts = [];
    globalThis.AudioContext = class extends AudioContext {
        constructor(options) {
            super(options);
            globalThis.contexts.push(this);
        }
    };
}

for (const { name, source, prepare } of ways) {
    test(`with ${name}, sound starts with the first press, and rests while the tab is hidden`, async () => {
        const player = await bench.open({ prepare: `${prepare} (${keepContexts})();` });
        await player.title();
        await sleep(500);
        assert.equal((await heard(player)).loudest, 0);
        await player.edge("mouse", true, Date.now());
        await untilLoud(player);
        assert.deepEqual((await heard(player)).sources, [source]);
        await setHidden(player, true);
        await player.page.waitForFunction(() => globalThis.contexts[0].state === "suspended");
        await setHidden(player, false);
        await player.page.waitForFunction(() => globalThis.contexts[0].state === "running");
    });

    test(`with ${name}, stalled sound begins again at the next press, and asks to pass the mute switch`, async () => {
        const player = await bench.open({ options: phone, prepare: `${prepare} (${keepContexts})();` });
        await player.title();
        await player.use("more", "back");
        await untilLoud(player);
        assert.equal(await player.page.evaluate(() => globalThis.contexts.length), 1);
        await player.page.evaluate(() => {
            const [context] = globalThis.contexts;
            Object.defineProperty(context, "currentTime", { value: context.currentTime });
        });
        await sleep(900);
        await player.use("more");
        assert.deepEqual(await player.page.evaluate(() => [globalThis.contexts.length, navigator.audioSession.type]), [
            2,
            "playback",
        ]);
        // By now the press's own sound is over, so this is the music.
        await sleep(2500);
        await untilLoud(player);
    });
}

test("if the worklet's mixer does not arrive, the page plays its own", async () => {
    const loseMixer = () => {
        const { fetch } = globalThis;
        globalThis.fetch = (address, options) => fetch(String(address).replace("mixer.wasm", "lost.wasm"), options);
    };
    const player = await bench.open({ prepare: `(${listen})(); (${loseMixer})();` });
    await player.title();
    await player.edge("mouse", true, Date.now());
    await untilLoud(player);
    assert.deepEqual((await heard(player)).sources, ["AudioBufferSourceNode"]);
});
