// Files that come into the game and go out of it.

import { deliver } from "./delivery.js";
import { element } from "./elements.js";

/** It is part of the document, since Safari collects one that is not while its chooser is still open. */
const picker = element("picker", HTMLInputElement);

export const inboxPath = "/opened";

export class FileExchange {
    /**
     * @param {{data: import("./folder.js").Folder, inbox: import("./folder.js").Folder}} folders
     * @param {(pathOrText: string) => void} drop
     * @param {() => void} refuse Called for a file that the browser cannot read.
     */
    constructor(folders, drop, refuse) {
        this.folders = folders;
        this.drop = drop;
        this.refuse = refuse;
        addEventListener("dragover", (event) => {
            event.preventDefault();
        });
        addEventListener("drop", (event) => {
            event.preventDefault();
            const file = event.dataTransfer?.files.item(0);
            const text = event.dataTransfer?.getData("text") ?? "";
            if (file) {
                void this.#open(file);
            } else if (/hopstone|invite|device|room/i.test(text)) {
                drop(text);
            }
        });
        picker.addEventListener("change", () => {
            const file = picker.files?.item(0);
            if (file) {
                void this.#open(file);
            }
        });
    }

    pick() {
        // Otherwise picking the same file again would be no change.
        picker.value = "";
        picker.click();
    }

    /**
     * @param {string} path
     * @returns {Promise<import("./delivery.js").Delivery>}
     */
    async deliver(path) {
        const { data } = this.folders;
        const content = data.toBlob(path);
        // It was written only to be handed over.
        if (!path.startsWith("/data/courses/")) {
            data.remove(path);
        }
        const name = path.slice(path.lastIndexOf("/") + 1);
        return deliver(new File([await content], name, { type: "application/octet-stream" }));
    }

    /** @param {File} file */
    async #open(file) {
        const { inbox } = this.folders;
        const path = `${inboxPath}/${file.name.replaceAll("/", "-").slice(-100)}`;
        try {
            inbox.clear();
            await inbox.create(path, Date.now()).fillFrom(file);
        } catch (error) {
            console.warn(error);
            this.refuse();
            return;
        }
        this.drop(path);
    }
}
