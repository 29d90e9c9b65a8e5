import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { Desktop } from "./desktop.js";
import { builtSite, phone, programs, scratch, sleep, until, useBrowser } from "./support.js";

// Under any name but loopback's own, plain http is not a secure context, as on a local network.
const bench = useBrowser(["--host-resolver-rules=MAP room.test 127.0.0.1", "--no-proxy-server"]);

/** The game, its server and the page, laid out as a package has them. Returns the programs' folder. */
function install() {
    const prefix = scratch();
    fs.mkdirSync(path.join(prefix, "bin"));
    fs.mkdirSync(path.join(prefix, "share/hopstone-board"), { recursive: true });
    for (const name of ["hopstone", "hopstone-board"]) {
        fs.copyFileSync(path.join(programs, name), path.join(prefix, "bin", name));
    }
    fs.symlinkSync(path.join(programs, "../share/hopstone"), path.join(prefix, "share/hopstone"));
    fs.symlinkSync(builtSite, path.join(prefix, "share/hopstone-board/site"));
    return path.join(prefix, "bin");
}

/** Takes a seat to watch from, and returns a function that gives the hold for the open round, by its closed form. */
async function spyOn(link) {
    const room = link.replace("#room=", "api/v1/rooms/");
    const body = JSON.stringify({ name: "Watcher", watch: true });
    const { token } = await (await fetch(`${room}/guests`, { method: "POST", body })).json();
    return async () => {
        const { events } = await (
            await fetch(`${room}/events`, { headers: { Authorization: `Bearer ${token}` } })
        ).json();
        const { course } = events.findLast((event) => event.type === "round");
        const pairs = (key) =>
            [...course.matchAll(new RegExp(`^${key} = (.*)`, "gm"))].map((line) => JSON.parse(line[1]));
        const [[ballX, ballY], , [x, y]] = pairs("at");
        const rise = y + pairs("size")[1][1] / 2 - (ballY - 0.5);
        const reach = (x - ballX) / (1 - rise / (2.5 * (x - ballX)));
        return Math.round((reach - 0.3) / 0.006);
    };
}

test("a desktop hosts, and a desktop and a phone that scans its code play to the podium", async () => {
    const host = new Desktop();
    await host.open(undefined, install());
    await host.use("together");
    await host.use("host");
    await host.next("room_joined");
    await host.use("playing");
    await sleep(700);
    const link = execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", host.shoot("room-lobby")], {
        encoding: "utf8",
    }).trim();
    const holdForRound = await spyOn(link);

    const desk = new Desktop();
    await desk.open(link);
    await desk.next("room_link");
    await desk.input("mousemove", 400, 20, "type", "Desk");
    await desk.input("key", "Return");
    await desk.next("room_joined");

    const address = link.replace("127.0.0.1", "room.test");
    const guest = await bench.open({ address, options: { ...phone, deviceScaleFactor: 1 } });
    await guest.next("room_link");
    assert.equal(await guest.page.evaluate(() => isSecureContext), false);
    await guest.settle();
    await guest.page.keyboard.type("Phone");
    await guest.shoot("room-join");
    await guest.use("accept");
    const { id } = await guest.next("room_joined");
    await guest.settle();
    await guest.settle();
    await guest.page.reload();
    assert.equal((await guest.next("room_joined")).id, id);
    await guest.settle();
    await guest.shoot("room-phone-lobby");
    assert.deepEqual(await guest.violations(), []);

    await host.use("start");
    const hopping = (async () => {
        while ((await desk.next(["room_round", "room_over"])).event === "room_round") {
            await desk.input("key", "space");
        }
    })();
    let line;
    while ((line = await guest.next("room_round", "room_over")).event === "room_round") {
        await guest.hold(await holdForRound(), "touch");
        await guest.next("room_flown");
        await guest.shoot("room-phone-flown");
    }
    await hopping;
    assert.equal(line.winner, "Phone");
    assert.equal((await host.next("room_over")).winner, "Phone");
    await guest.settle();
    await guest.shoot("room-phone-podium");
    assert.deepEqual(await guest.violations(), []);
    host.shoot("room-podium");

    // Even a host who crashes stops listening, and the guests are told.
    host.process.kill("SIGKILL");
    await guest.next("room_left");
    await desk.next("room_left");
    await until("the server to stop", () =>
        fetch(link).then(
            () => false,
            () => true,
        ),
    );
    assert.equal(await guest.page.evaluate(() => location.hash), "");
});
