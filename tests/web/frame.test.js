// The zip, inside another site's frame, as itch.io has it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { listen } from "./listening.js";
import { root, scratch, serve, shortRun, until, useBrowser } from "./support.js";

// Playwright turns off the storage that a browser keeps for a frame, and this undoes its list.
const bench = useBrowser(["--disable-features="]);

/** The host's page has a field of its own, which begins with the focus. */
async function serveFramed() {
    const [game, host] = [scratch(), scratch()];
    execFileSync("unzip", ["-q", path.join(root, "build/web/hopstone-web.zip"), "-d", game]);
    const gameSite = await serve({ "/html/1234/": game });
    fs.writeFileSync(
        path.join(host, "index.html"),
        `<body style="margin: 0"><iframe src="${gameSite.address}" allow="autoplay; fullscreen" width="400" height="600"
            style="border: 0; display: block"></iframe><input autofocus>`,
    );
    const hostSite = await serve({ "/": host });
    const close = () => [gameSite, hostSite].forEach((site) => site.close());
    // Another name makes it another site.
    return { address: hostSite.address.replace("127.0.0.1", "localhost"), close };
}

test("in another site's frame it takes the keys, sounds, shares a line, fills the screen and keeps its scores", async (t) => {
    const framed = await serveFramed();
    t.after(framed.close);
    const options = { viewport: { width: 420, height: 650 }, hasTouch: true };
    const player = await bench.open({ options, address: framed.address, prepare: listen });
    await player.next("title");
    await player.settle();
    const [frame] = player.page.mainFrame().childFrames();
    assert.ok(await player.page.evaluate(() => document.activeElement instanceof HTMLInputElement));

    const [first, ...rest] = shortRun();
    await player.play([first], "touch");
    await player.play(rest, "keyboard");
    const { score } = player.events.findLast((line) => line.event === "over");
    assert.ok((await frame.evaluate(() => globalThis.heard.loudest)) > 0.02);

    // The frame's own address is the host's to change, so it is no link to give a friend.
    await player.settle();
    await player.use("share", "accept");
    const message = await until("the message", () => frame.locator("#dialog-text").inputValue());
    assert.match(message, /\nhopstone:\w+$/);
    await player.settle();
    await frame.getByRole("button", { name: "Done" }).tap();

    await player.page.reload();
    await player.next("title");
    await player.settle();
    assert.match(
        player
            .screen()
            .texts.map(({ label }) => label)
            .join("\n"),
        new RegExp(`^Best ${score}\\b`, "m"),
    );
    await player.use("settings", "display", "fullscreen");
    assert.equal(await player.page.evaluate(() => document.fullscreenElement?.tagName), "IFRAME");
});
