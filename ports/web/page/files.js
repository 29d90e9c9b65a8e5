// Files that come into the game and go out of it.

/** A file is held in memory, several times over. */
const mostBytes = 64 * 1024 * 1024;
const inbox = "/opened";

export class FileExchange {
    /**
     * @param {import("./game.js").Files} files
     * @param {(pathOrText: string) => void} drop
     * @param {() => void} refuse Called for a file that is too large.
     */
    constructor(files, drop, refuse) {
        this.files = files;
        this.drop = drop;
        this.refuse = refuse;
        files.mkdirTree(inbox);
        addEventListener("dragover", (event) => {
            event.preventDefault();
        });
        addEventListener("drop", (event) => {
            event.preventDefault();
            const file = event.dataTransfer?.files.item(0);
            const text = event.dataTransfer?.getData("text") ?? "";
            if (file) {
                void this.#open(file);
            } else if (/hopstone/i.test(text)) {
                drop(text);
            }
        });
    }

    pick() {
        const picker = Object.assign(document.createElement("input"), { type: "file" });
        picker.onchange = () => {
            const file = picker.files?.item(0);
            if (file) {
                void this.#open(file);
            }
        };
        picker.click();
    }

    /** @param {string} path */
    download(path) {
        const href = URL.createObjectURL(new Blob([this.files.readFile(path)], { type: "application/octet-stream" }));
        Object.assign(document.createElement("a"), { href, download: path.slice(path.lastIndexOf("/") + 1) }).click();
        setTimeout(() => {
            URL.revokeObjectURL(href);
        }, 60000);
        // It was written only to be handed over.
        if (!path.startsWith("/data/courses/")) {
            this.files.unlink(path);
        }
    }

    /** @param {File} file */
    async #open(file) {
        if (file.size > mostBytes) {
            this.refuse();
            return;
        }
        const bytes = new Uint8Array(await file.arrayBuffer());
        for (const earlier of this.files.readdir(inbox).filter((name) => name !== "." && name !== "..")) {
            this.files.unlink(`${inbox}/${earlier}`);
        }
        const path = `${inbox}/${file.name.replaceAll("/", "-").slice(-100)}`;
        this.files.writeFile(path, bytes);
        this.drop(path);
    }
}
