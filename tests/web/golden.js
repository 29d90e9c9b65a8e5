import fs from "node:fs";
import path from "node:path";
import { root, serve } from "./support.js";

/** Runs hopstone_golden, which is linked from the same objects as the game, in a page. */
export async function runGoldenReplays(browser) {
    const fixtures = path.join(root, "tests/fixtures");
    const names = fs.readdirSync(fixtures).filter((name) => name.endsWith(".hopreplay"));
    const replays = names.map((name) => [name, fs.readFileSync(path.join(fixtures, name), "utf8")]);
    const site = await serve({ "/": path.join(root, "build/web/bin") });
    const page = await browser.newPage();
    await page.route(site.address, (route) => route.fulfill({ contentType: "text/html", body: "" }));
    await page.goto(site.address);
    const result = await page.evaluate(async (files) => {
        const lines = [];
        const { default: load } = await import("/hopstone_golden.mjs");
        const program = await load({ print: (line) => lines.push(line) });
        for (const [name, text] of files) {
            program.FS.writeFile(`/${name}`, text);
        }
        const began = performance.now();
        const status = program.callMain(["/"]);
        return { status, lines, ms: performance.now() - began };
    }, replays);
    await page.close();
    site.close();
    return result;
}
