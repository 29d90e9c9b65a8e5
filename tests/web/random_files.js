/**
 * Runs in a page that has `openStorage()`. Makes random changes to files through Emscripten's file system, and the
 * same to plain arrays, while the database refuses some saves and most blocks are pushed out of memory. Then it loads
 * what was stored. Returns what differs.
 */
export async function compareRandomFiles() {
    let state = 1;
    const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
    const paths = ["/data/a", "/data/b", "/data/inner/c", "/data/inner/d.part"];
    const model = new Map();
    const resized = (bytes, size) => Uint8Array.from({ length: size }, (_, index) => bytes[index] ?? 0);
    const faults = [];
    const compare = (FS, when) => {
        for (const path of paths) {
            const found = FS.analyzePath(path).exists ? FS.readFile(path) : undefined;
            if (found?.join() !== model.get(path)?.join()) {
                faults.push(`${path} ${when}`);
            }
        }
    };

    const { FS, cache, folder, storage } = await globalThis.openStorage();
    FS.mkdirTree("/data/inner");
    FS.mkdirTree("/data/exports");
    const write = (path, position, bytes) => {
        const stream = FS.open(path, model.has(path) ? "r+" : "w");
        FS.write(stream, bytes, 0, bytes.length, position);
        FS.close(stream);
        const before = model.get(path) ?? [];
        model.set(path, resized(before, Math.max(before.length, position + bytes.length)));
        model.get(path).set(bytes, position);
    };
    const change = (path, kind) => {
        const other = paths[below(paths.length)];
        if (kind < 6 || !model.has(path)) {
            const bytes = Uint8Array.from({ length: 1 + below(9000) }, () => below(256));
            write(path, below(30000), bytes);
        } else if (kind < 8) {
            model.set(path, resized(model.get(path), below(40000)));
            FS.truncate(path, model.get(path).length);
        } else if (kind === 8 && other !== path) {
            FS.rename(path, other);
            model.set(other, model.get(path)).delete(path);
        } else {
            FS.unlink(path);
            model.delete(path);
        }
    };

    const requests = { made: 0 };
    const send = XMLHttpRequest.prototype.send;
    XMLHttpRequest.prototype.send = function () {
        ++requests.made;
        send.call(this);
    };
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (value, key) {
        const request = put.call(this, value, key);
        // Adding a key that is there fails the transaction.
        return key === "files" && below(3) === 0 ? this.add(value, key) : request;
    };
    for (let round = 0; round < 60; ++round) {
        for (let left = 4; left > 0; --left) {
            change(paths[below(paths.length)], below(10));
        }
        if (round % 20 === 10) {
            // Each block begins as a text in UTF-16 does.
            const marks = Uint8Array.from({ length: 8192 }, (_, index) => 255 - (index % 2));
            write(paths[0], 0, marks);
            FS.writeFile("/data/exports/large", new Uint8Array(66 * 1024 * 1024));
            FS.unlink("/data/exports/large");
            if (round > 10) {
                await cache.finishMoves();
            }
            change(paths[1], 0);
            for (const [path, bytes] of model) {
                const blob = await folder.toBlob(path);
                if (new Uint8Array(await blob.arrayBuffer()).join() !== bytes.join()) {
                    faults.push(`${path} as a blob in round ${round}`);
                }
            }
        }
        compare(FS, `in round ${round}`);
        const saving = storage.isDue() ? storage.saveInBackground() : storage.saveNow();
        if (below(2) === 0) {
            await saving;
        }
    }
    IDBObjectStore.prototype.put = put;
    // A draft is stored whole only once it has another name.
    write(paths[3], 20000, Uint8Array.of(1, 2, 3));
    await storage.saveNow();
    FS.rename(paths[3], paths[2]);
    model.set(paths[2], model.get(paths[3])).delete(paths[3]);
    await storage.saveNow();
    compare((await globalThis.openStorage()).FS, "as stored");
    return requests.made > 3 ? faults : ["no block was read back"];
}
