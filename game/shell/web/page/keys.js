// A browser's keys, under the names that they have on the desktop, so that settings can travel.

/** @type {Partial<Record<string, string>>} */
const names = {
    Enter: "return",
    Minus: "-",
    Equal: "=",
    BracketLeft: "[",
    BracketRight: "]",
    Backslash: "\\",
    Semicolon: ";",
    Quote: "'",
    Backquote: "`",
    Comma: ",",
    Period: ".",
    Slash: "/",
    ShiftLeft: "left shift",
    ShiftRight: "right shift",
    ControlLeft: "left ctrl",
    ControlRight: "right ctrl",
    AltLeft: "left alt",
    AltRight: "right alt",
    MetaLeft: "left gui",
    MetaRight: "right gui",
    NumpadAdd: "keypad +",
    NumpadSubtract: "keypad -",
    NumpadMultiply: "keypad *",
    NumpadDivide: "keypad /",
    NumpadDecimal: "keypad .",
};

/** The name that a US keyboard has in its place. @param {KeyboardEvent} event */
export function positionOf(event) {
    // A phone's keys have no places.
    const code = event.code || event.key;
    return (names[code] ?? code.replace(/^(Key|Digit|Arrow)/, "").replace(/^Numpad/, "keypad ")).toLowerCase();
}

/** By what is printed on it, or by its position if that is not Latin. @param {KeyboardEvent} event */
export function nameOf(event) {
    const isLetter = /^[a-z]$/i.test(event.key);
    const isSign = /^[!-~]$/.test(event.key) && !event.shiftKey && !event.code.startsWith("Numpad");
    return isLetter || isSign ? event.key.toLowerCase() : positionOf(event);
}

/** @param {string} name */
export function isKeptByBrowser(name) {
    return /^f([2-9]|1[0-2])$/.test(name);
}
