// The game's additions to Emscripten's library of imports.

// This one is imported as it is, with no function between. See game/shell/web/sqlite/pauses.cpp.
addToLibrary({ pause_job: '=Module["pauseJob"] ?? (() => Infinity)' });

// Emscripten's own looks each file's path up several times, which holds up a slow phone's start.
addToLibrary({
    _emscripten_fs_load_embedded_files__deps: ["$FS", "$MEMFS", "$UTF8ToString"],
    _emscripten_fs_load_embedded_files: (table) => {
        const readOnlyFile = 0o100444;
        const folders = new Map();
        for (let entry = table / 4; HEAPU32[entry] !== 0; entry += 3) {
            const [path, size, start] = HEAPU32.subarray(entry, entry + 3);
            const [, folder, name] = UTF8ToString(path).match(/(.*)\/(.*)/);
            if (!folders.has(folder)) {
                FS.mkdirTree(folder);
                folders.set(folder, FS.lookupPath(folder).node);
            }
            const file = MEMFS.createNode(folders.get(folder), name, readOnlyFile, 0);
            Object.assign(file, { contents: HEAPU8.slice(start, start + size), usedBytes: size });
        }
    },
});
