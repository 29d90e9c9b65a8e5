// Is run in an empty page of the site's folder, and so may import nothing.

/** Gives the page `openStorage()`, which takes the data as the game's page does, with no game running. */
export async function addOpenStorage(scripts) {
    const names = ["game", "block_cache", "folder", "database", "storage", "stored_folder", "io", "browser_kind"];
    const modules = await Promise.all(names.map((name) => import(`${scripts}${name}.js`)));
    const { default: loadGame, ...page } = Object.assign({}, ...modules);
    // The site's own workers are joined into classic scripts.
    globalThis.Worker = class extends Worker {
        constructor(address) {
            super(address, { type: "module" });
        }
    };
    globalThis.openStorage = async () => {
        const { FS } = await loadGame({ lettering: {} });
        const database = new page.Database(async () => undefined);
        const cache = new page.BlockCache();
        const folder = new page.Folder(FS, "/data", cache);
        const storage = new page.Storage(database, folder);
        const connection = await database.take();
        await storage.load(connection, await page.readFileStarts(connection));
        storage.writer = page.isChromium ? (await page.startIo()).write : undefined;
        return { FS, cache, folder, storage };
    };
}
