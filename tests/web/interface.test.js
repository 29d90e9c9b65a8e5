import assert from "node:assert/strict";
import { test } from "node:test";
import { phone, until, useBrowser } from "./support.js";

const bench = useBrowser();
const smallPhone = { ...phone, viewport: { width: 360, height: 640 } };

async function onAPhone(prepare = undefined) {
    const player = await bench.open({ options: smallPhone, prepare });
    await player.title();
    return player;
}

async function goBack(player) {
    await player.page.evaluate(() => history.back());
    await player.settle();
    return player.screen().name;
}

test("the browser's Back goes up a level at a time, and the game's own Back leaves no entry behind", async () => {
    const player = await onAPhone();
    await player.use("together", "party", "player_1", "back");
    assert.equal(await goBack(player), "together");
    assert.equal(await goBack(player), "title");
    assert.equal(await player.page.evaluate(() => history.state), 0);
});

test("a phone's Back is not taken for a keyboard", async () => {
    const player = await onAPhone();
    await player.use("together");
    assert.equal(await goBack(player), "title");
    assert.ok(player.screen().texts.some(({ label }) => label.startsWith("Touch and hold")));
});

test("a phone's Paste button is not taken for a keyboard", async () => {
    const player = await onAPhone();
    await player.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await player.page.evaluate(() => navigator.clipboard.writeText("ABC123"));
    await player.use("together", "code", "paste");
    await until("the pasted seed", async () => (await player.page.locator("#typing").inputValue()) === "ABC123");
    assert.equal(await goBack(player), "together");
    assert.equal(await goBack(player), "title");
    assert.ok(player.screen().texts.some(({ label }) => label.startsWith("Touch and hold")));
});

test("a phone's title has a finger's targets and words, clear of the notch", async () => {
    const player = await onAPhone();
    await player.page.locator("#safe-area").evaluate((area) => (area.style.inset = "47px 0 34px"));
    await player.page.evaluate(() => dispatchEvent(new Event("resize")));
    await player.settle();
    await player.shoot("phone-title");
    const { controls, texts } = player.screen();
    assert.ok(texts.some(({ label }) => label.startsWith("Touch and hold")));
    assert.equal(controls.length, 8);
    for (const { id, box, text_px } of controls) {
        const [, top, width, height] = box;
        assert.ok(top >= 47 && top + height <= 640 - 34 && Math.min(width, height) >= 44 && text_px >= 14, id);
    }
});

test("a field is a real input, which keeps with its button above the keyboard", async () => {
    const player = await onAPhone();
    await player.use("settings", "name");
    await player.page.evaluate(() => {
        Object.defineProperty(visualViewport, "height", { value: 300 });
        visualViewport.dispatchEvent(new Event("resize"));
    });
    await player.page.keyboard.type("Ae");
    await player.keys("ArrowLeft");
    await player.devtools.send("Input.imeSetComposition", { text: "nn", selectionStart: 2, selectionEnd: 2 });
    await player.settle();
    await player.shoot("phone-typing");
    const box = (id) => player.screen().controls.find((control) => control.id === id).box;
    assert.deepEqual(Object.values(await player.page.locator("#typing").boundingBox()).map(Math.round), box("text"));
    assert.ok(box("accept")[1] + box("accept")[3] <= 300);
    await player.use("accept");
    assert.equal(player.screen().controls.find(({ id }) => id === "name").label, "Your name, Anne");
    assert.ok(await player.page.locator("#typing").isHidden());
});

test("a finger scrolls a list", async () => {
    const player = await onAPhone();
    await player.use("courses");
    const has = (wanted) => player.screen().controls.some(({ id }) => id === wanted);
    assert.ok(has("course_1"));
    await player.devtools.send("Input.synthesizeScrollGesture", {
        x: 180,
        y: 500,
        yDistance: -300,
        gestureSourceType: "touch",
    });
    await until("the list to rest", () => !has("course_1"));
    assert.equal(player.screen().name, "courses");
});

test("full screen is not offered where there is none", async () => {
    const player = await onAPhone(() => delete Element.prototype.requestFullscreen);
    await player.use("settings", "display");
    const ids = player.screen().controls.map(({ id }) => id);
    assert.ok(ids.includes("high_contrast") && !ids.includes("fullscreen"));
});
