// Gives a message to a friend: by the system's share sheet, or else the clipboard, or else a box to copy from.

import { copy } from "./clipboard.js";

/**
 * @param {string} text
 * @param {Uint8Array} picture A JPEG file's bytes, or none. They are the game's own memory, and good only at once.
 * @returns {Promise<"by_sheet" | "called_off" | "copied" | "not_copied">}
 */
export async function share(text, picture) {
    const files = [new File([picture.slice()], "hopstone.jpg", { type: "image/jpeg" })];
    const hasPicture = picture.length > 0;
    try {
        if ("share" in navigator) {
            const takesPicture = hasPicture && "canShare" in navigator && navigator.canShare({ text, files });
            await navigator.share(takesPicture ? { text, files } : { text });
            return "by_sheet";
        }
    } catch (error) {
        if (error instanceof DOMException && error.name === "AbortError") {
            return "called_off";
        }
    }
    return (await copy(text)) ? "copied" : "not_copied";
}
