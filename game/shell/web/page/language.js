// Fetches the one language that the player needs. The game has English in it, and until then only the others' names.

import { english, languages } from "./catalogue.js";
import { useInterfaceFont } from "./lettering.js";
import { words } from "./words.js";

const storageKey = "hopstone-language";
/** It follows each key and each text of a file. See game/view/art/style/language_file.hpp. */
const unitEnd = "\x1f";

/** The files that have come, by code. @type {Map<string, string>} */
const fetched = new Map([["en", ""]]);
let wanted = "";

/** The game has the last word, once it has read the settings. A right guess saves it from starting in English. */
function likelyLanguage() {
    const scriptOf = (/** @type {string} */ tag) => new Intl.Locale(tag).maximize().script;
    const codeFor = (/** @type {string} */ tag) => {
        const codes = Object.keys(languages).filter((code) => code.split("-")[0] === tag.split("-")[0]);
        // Intl is slow to start, so it is asked only to choose among several, and its answer is remembered.
        return codes.length > 1 ? codes.find((code) => scriptOf(code) === scriptOf(tag)) : codes.at(0);
    };
    let remembered = "";
    try {
        remembered = localStorage.getItem(storageKey) ?? "";
    } catch (refusal) {
        console.info(refusal);
    }
    return remembered in languages ? remembered : (navigator.languages.map(codeFor).find(Boolean) ?? "en");
}

/** @param {string} code */
function remember(code) {
    try {
        localStorage.setItem(storageKey, code);
    } catch (refusal) {
        console.info(refusal);
    }
}

/** @param {string} file */
function pageWordsIn(file) {
    const units = file.split(unitEnd);
    const isKey = (/** @type {number} */ place) => place % 2 === 0 && units[place].startsWith("page.");
    return Object.fromEntries(
        [...units.keys()].filter(isKey).map((place) => [units[place].slice("page.".length), units[place + 1]]),
    );
}

/** @param {string} code */
async function load(code) {
    wanted = code;
    if (!fetched.has(code)) {
        const response = await fetch(new URL(`languages/${code}.txt`, import.meta.url));
        if (!response.ok) {
            throw new Error(`${code}: ${String(response.status)}`);
        }
        fetched.set(code, await response.text());
    }
    if (wanted === code) {
        Object.assign(words, english, pageWordsIn(fetched.get(code) ?? ""));
        document.documentElement.lang = code;
        useInterfaceFont(languages[code].font, languages[code].name);
    }
}

/** If it cannot be fetched, the page goes on in English. */
export async function loadLikelyLanguage() {
    try {
        await load(likelyLanguage());
        remember(wanted);
    } catch (fault) {
        wanted = "";
        console.warn(fault);
    }
}

/** @param {import("./game.js").Files} files */
export function giveLanguagesTo(files) {
    for (const [code, { name }] of Object.entries(languages).filter(([other]) => other !== "en")) {
        const text = fetched.get(code) ?? `language.name${unitEnd}${name}${unitEnd}`;
        files.writeFile(`/assets/languages/${code}.packed`, new TextEncoder().encode(text));
    }
}

/**
 * Call each frame.
 * @param {string} code The game's language.
 * @param {() => void} then Called once it has come.
 */
export function followLanguage(code, then) {
    if (code !== wanted) {
        load(code)
            .then(() => {
                then();
                remember(wanted);
            })
            .catch(console.warn);
    }
}
