import fs from "node:fs";
import path from "node:path";
import { root, serve, sleep } from "./support.js";

/** Runs hopstone_golden, which is linked from the same objects as the game, in a page. It verifies any `others` instead. */
export async function runGoldenReplays(browser, others = [], waitMs = 0) {
    const fixtures = path.join(root, "tests/fixtures");
    const names = fs.readdirSync(fixtures).filter((name) => name.endsWith(".hopreplay"));
    const goldens = names.map((name) => path.join(fixtures, name));
    const replays = [...goldens, ...others].map((file) => [path.basename(file), fs.readFileSync(file, "utf8")]);
    const words = ["/", ...others.map((file) => path.basename(file))];
    const site = await serve({ "/": path.join(root, "build/web/bin") });
    const page = await browser.newPage();
    await page.route(site.address, (route) => route.fulfill({ contentType: "text/html", body: "" }));
    await page.goto(site.address);
    await sleep(waitMs);
    const result = await page.evaluate(
        async ([files, given]) => {
            const lines = [];
            const { default: load } = await import("/hopstone_golden.mjs");
            const program = await load({ print: (line) => lines.push(line) });
            for (const [name, text] of files) {
                program.FS.writeFile(`/${name}`, text);
            }
            const began = performance.now();
            const status = program.callMain(given);
            return { status, lines, ms: performance.now() - began };
        },
        [replays, words],
    );
    await page.close();
    site.close();
    return result;
}
