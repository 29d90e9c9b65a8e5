import assert from "node:assert/strict";
import { test } from "node:test";
import { scriptsOf, useBrowser } from "./support.js";

const bench = useBrowser();

/** Which of the frames, of these lengths in milliseconds, are followed by a turn for the jobs. */
async function turnsAfter(frames) {
    const { page } = await bench.open({ address: `${bench.site.address}empty` });
    return page.evaluate(
        async ([scripts, lengths]) => {
            const { SpareTime } = await import(`${scripts}spare_time.js`);
            const turns = [];
            const app = { hasJobs: () => true, isLoading: () => false };
            const jobs = { isPaused: () => false, work: async () => !turns.fill(true, -1) };
            const spareTime = new SpareTime(undefined, jobs, (step) => step(app));
            for (const length of lengths) {
                turns.push(false);
                spareTime.followFrame(app, length, true);
                await new Promise((resolve) => setTimeout(resolve));
            }
            return turns;
        },
        [scriptsOf(bench.site), frames],
    );
}

test("no job is added to a frame that is unusually long", async () => {
    assert.deepEqual(await turnsAfter([2, 2, 20, 2, 2]), [true, true, false, true, true]);
});

test("the jobs have their turns on a machine whose every frame is long", async () => {
    const turns = await turnsAfter(Array(60).fill(40));
    assert.deepEqual(turns.slice(30), Array(30).fill(true));
});

test("where long frames vary, the jobs follow only the shorter ones", async () => {
    // Their mean is 10.
    const turns = await turnsAfter(Array(20).fill([8, 10, 12]).flat());
    assert.deepEqual(turns.slice(30), Array(10).fill([true, false, false]).flat());
});

test("a large write has a turn to itself, but only while the picture moves", async () => {
    const { page } = await bench.open({ address: `${bench.site.address}empty` });
    const turns = await page.evaluate(async (scripts) => {
        const { SpareTime } = await import(`${scripts}spare_time.js`);
        performance.now = () => 0;
        const turnWith = async ({ isLarge, hasDrawn }) => {
            const done = [];
            const storage = {
                isDue: () => done.length === 0,
                hasManyChanges: () => isLarge && done.length === 0,
                isBehind: () => false,
                saveInBackground: () => done.push("write"),
            };
            const app = { hasJobs: () => true, isLoading: () => false };
            const jobs = { isPaused: () => false, work: async () => !done.push("jobs") };
            new SpareTime(storage, jobs, (step) => step(app)).followFrame(app, 1, hasDrawn);
            await new Promise((resolve) => setTimeout(resolve));
            return done.join(" ");
        };
        return [
            await turnWith({ isLarge: true, hasDrawn: true }),
            await turnWith({ isLarge: false, hasDrawn: true }),
            await turnWith({ isLarge: true, hasDrawn: false }),
        ];
    }, scriptsOf(bench.site));
    assert.deepEqual(turns, ["write", "write jobs", "write jobs"]);
});

test("a paused job goes on in every other turn, or in each if the other lanes have nothing to do", async () => {
    const { page } = await bench.open({ address: `${bench.site.address}empty` });
    const turns = await page.evaluate(async (scripts) => {
        const { SpareTime } = await import(`${scripts}spare_time.js`);
        let [done, othersLeft] = ["", 2];
        const app = { isLoading: () => false, workBesideSaving: () => othersLeft-- > 0 && Boolean((done += "o")) };
        const jobs = { isPaused: () => true, resume: () => (done += "p") };
        const spareTime = new SpareTime(undefined, jobs, (step) => step(app));
        for (let frame = 0; frame < 6; ++frame) {
            spareTime.followFrame(app, 1, true);
            await new Promise((resolve) => setTimeout(resolve));
        }
        return done;
    }, scriptsOf(bench.site));
    assert.equal(turns, "opoppp");
});

test("tasks wait in order for a frame that is not long, and are done anyway if there is none", async () => {
    const { page } = await bench.open({ address: `${bench.site.address}empty` });
    const doneAfterEach = await page.evaluate(async (scripts) => {
        const { SpareTime } = await import(`${scripts}spare_time.js`);
        const app = { hasJobs: () => false, isLoading: () => false };
        const spareTime = new SpareTime(undefined, { isPaused: () => false, work: async () => false }, (step) =>
            step(app),
        );
        let done = "";
        const ask = (name) => spareTime.soon(() => (done += name));
        const frame = async (length) => {
            spareTime.followFrame(app, length, true);
            await new Promise((resolve) => setTimeout(resolve));
            return done;
        };
        spareTime.followFrame(app, 1, false);
        ask("a");
        const whileStill = done;
        await frame(1);
        await new Promise((resolve) => spareTime.soon(resolve));
        const usualTimer = setTimeout;
        globalThis.setTimeout = (call, ms) => (ms ? 0 : usualTimer(call));
        ask("b");
        ask("c");
        return [whileStill, await frame(20), await frame(1)];
    }, scriptsOf(bench.site));
    assert.deepEqual(doneAfterEach, ["a", "a", "abc"]);
});

test("the tasks after a long one wait for the next turn", async () => {
    const { page } = await bench.open({ address: `${bench.site.address}empty` });
    const doneAfterEach = await page.evaluate(async (scripts) => {
        const { SpareTime } = await import(`${scripts}spare_time.js`);
        const app = { hasJobs: () => false, isLoading: () => false };
        const spareTime = new SpareTime(undefined, { isPaused: () => false, work: async () => false }, (step) =>
            step(app),
        );
        let [now, done] = [0, ""];
        performance.now = () => now;
        const usualTimer = setTimeout;
        globalThis.setTimeout = (call, ms) => (ms ? 0 : usualTimer(call));
        const ask = spareTime.deferred((name, ms) => {
            done += name;
            now += ms;
        });
        Object.entries({ a: 0, b: 5, c: 0, d: 0 }).forEach((task) => ask(...task));
        const frame = async () => {
            spareTime.followFrame(app, 1, true);
            await new Promise((resolve) => setTimeout(resolve));
            return done;
        };
        return [await frame(), await frame()];
    }, scriptsOf(bench.site));
    assert.deepEqual(doneAfterEach, ["ab", "abcd"]);
});
