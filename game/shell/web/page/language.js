// Fetches the one language that the player needs. The game has English in it, and until then only the others' names.

import { english, languages } from "./catalogue.js";
import { useInterfaceFont } from "./lettering.js";
import { words } from "./words.js";

const storageKey = "hopstone-language";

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

/** Each line of the section [page] is a name and a string that JSON can read. @param {string} file */
function pageWordsIn(file) {
    const section = file.split("\n[").find((part) => part.startsWith("page]")) ?? "";
    const lines = [...section.matchAll(/^(\w+) = (".*")$/gm)];
    return Object.fromEntries(lines.map(([, name, text]) => [name, String(JSON.parse(text))]));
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
        const text = fetched.get(code) ?? `format = 1\n[language]\nname = ${JSON.stringify(name)}\n`;
        files.writeFile(`/assets/languages/${code}.toml`, new TextEncoder().encode(text));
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
