// Keeps the game's widgets as real elements over the canvas, for a screen reader. Its side is mirror.cpp.
// They cannot be seen or touched: keys and pointers still go to the game, and only a reader's own clicks come here.

import { canvas, element } from "./elements.js";
import { input } from "./text_field.js";

/** @typedef {import("./game.js").MirroredNode} Node */

const root = element("mirror", HTMLDivElement);
const news = element("news", HTMLDivElement);
const mostNews = 8;

/** @type {Record<string, string | undefined>} */
const roles = {
    button: "button",
    tab: "tab",
    toggle: "switch",
    chooser: "spinbutton",
    slider: "spinbutton",
    field: "button",
    heading: "heading",
    image: "img",
};

/** Each text is a new element, so that the same verdict twice is read twice. @param {string} text */
export function tellScreenReader(text) {
    news.append(Object.assign(document.createElement("p"), { textContent: text }));
    if (news.childElementCount > mostNews) {
        news.firstElementChild?.remove();
    }
}

/**
 * Leaves alone any child that is already in its place, since moving one would lose a reader's place.
 * @param {Element} parent
 * @param {Element[]} children
 */
function setChildren(parent, children) {
    const kept = new Set(children);
    for (const child of [...parent.children].filter((old) => !kept.has(old))) {
        child.remove();
    }
    children.forEach((child, place) => {
        if (parent.children[place] !== child) {
            parent.insertBefore(child, parent.children.item(place));
        }
    });
}

/** What each element was last given. Asking the element is slower. @type {WeakMap<Element, Map<string, string>>} */
const given = new WeakMap();

/**
 * Whether this is not what the element was last given under that name. At first it has been given "".
 * @param {Element} target
 * @param {string} name
 * @param {string} value
 */
function isChange(target, name, value) {
    const values = given.get(target) ?? /** @type {Map<string, string>} */ (new Map());
    const before = values.get(name) ?? "";
    given.set(target, values.set(name, value));
    return before !== value;
}

/**
 * @param {HTMLElement} target
 * @param {Record<string, string | false | undefined>} attributes
 */
function setAttributes(target, attributes) {
    for (const [name, wanted] of Object.entries(attributes)) {
        const value = typeof wanted === "string" ? wanted : "";
        if (!isChange(target, name, value)) {
            continue;
        }
        if (value) {
            target.setAttribute(name, value);
        } else {
            target.removeAttribute(name);
        }
    }
}

/**
 * @param {HTMLElement} target
 * @param {Node} node
 */
function place(target, { x, y, width, height }) {
    const [left, top, across, down] = [x, y, width, height].map((pixels) => `${String(pixels / devicePixelRatio)}px`);
    const style = `left: ${left}; top: ${top}; width: ${across}; height: ${down}`;
    if (isChange(target, "style", style)) {
        target.style.cssText = style;
    }
}

const jumpKeys = ["jump", "jump area"];

export class Mirror {
    /** By key. @type {Map<string, HTMLElement>} */
    #elements = new Map();
    /** @type {Map<string, HTMLElement>} */
    #unused = new Map();
    #focus = "";
    #isMovingFocus = false;
    /** Taking the focus from the field would close a phone's keyboard under the finger. */
    #usesPointer = false;

    /** @param {(id: string, how: import("./game.js").ControlUse) => void} use */
    constructor(use) {
        canvas.addEventListener("pointerdown", () => (this.#usesPointer = true));
        addEventListener("keydown", () => (this.#usesPointer = false));
        const dataOf = (/** @type {Event} */ event) => /** @type {HTMLElement} */ (event.target).dataset;
        root.addEventListener("click", (event) => {
            const { id, how } = dataOf(event);
            this.#usesPointer = false;
            if (id) {
                use(id, how === "less" || how === "more" ? how : "activate");
            }
        });
        root.addEventListener("focusin", (event) => {
            const { id } = dataOf(event);
            if (id && !this.#isMovingFocus) {
                this.#focus = id;
                use(id, "focus");
            }
        });
    }

    /**
     * What makes the elements match the screen, to be done in order. All at once would be too long for a slow phone.
     * @param {import("./game.js").Mirrored} screen
     * @returns {(() => void)[]}
     */
    stepsTo(screen) {
        /** @type {HTMLElement[]} */
        const children = [];
        /** @type {Map<HTMLElement, HTMLElement[]>} */
        const tabLists = new Map();
        const begin = () => {
            // The first click of a jump leaves the title, and a reader must still be on the button for the second.
            this.#unused = new Map([...this.#elements].filter(([key]) => !screen.isNew || jumpKeys.includes(key)));
            this.#elements = new Map();
            if (screen.jump) {
                children.push(this.#jumpButton(screen.jump));
            }
        };
        const additions = screen.nodes.map((node, index) => () => {
            // The page's own input stands for the field that is being typed in.
            if (node.role === "field" && !input.hidden && input.getAttribute("aria-label") === node.name) {
                this.#elements.set(node.id, input);
            } else if (node.role !== "tab") {
                children.push(this.#describe(node, index), ...this.#stepButtons(node, screen));
            } else {
                if (screen.nodes[index - 1]?.role !== "tab") {
                    children.push(this.#element(`tabs ${node.id}`, { role: "tablist" }));
                }
                const list = children[children.length - 1];
                tabLists.set(list, [...(tabLists.get(list) ?? []), this.#describe(node, index)]);
            }
        });
        const attach = () => {
            tabLists.forEach((tabs, list) => {
                setChildren(list, tabs);
            });
            setChildren(root, children);
        };
        return [begin, ...additions, attach, this.#followFocus.bind(this, screen)];
    }

    /**
     * @param {string} key
     * @param {Parameters<typeof setAttributes>[1]} attributes
     */
    #element(key, attributes) {
        const made = this.#unused.get(key) === input ? undefined : this.#unused.get(key);
        const kept = made ?? document.createElement("div");
        this.#elements.set(key, kept);
        setAttributes(kept, attributes);
        return kept;
    }

    /**
     * @param {Node} node
     * @param {number} index
     */
    #describe(node, index) {
        const role = roles[node.role];
        const isRead = role === undefined || role === "heading";
        const described = this.#element(node.id || `text ${String(index)}`, {
            role,
            tabindex: node.id ? "0" : role === "heading" && "-1",
            "data-id": node.id,
            "aria-label": !isRead && node.name,
            "aria-level": role === "heading" && "2",
            "aria-checked": role === "switch" && String(node.isOn),
            "aria-selected": role === "tab" && String(node.isOn),
            "aria-current": role === "button" && node.isOn && "true",
            "aria-valuetext": role === "spinbutton" && node.value,
        });
        const text = isRead ? node.name : "";
        if (isChange(described, "text", text)) {
            described.textContent = text;
        }
        place(described, node);
        return described;
    }

    /**
     * A reader on a touch screen has no arrow keys.
     * @param {Node} node
     * @param {import("./game.js").Mirrored} screen
     */
    #stepButtons(node, screen) {
        const steps = roles[node.role] === "spinbutton" ? /** @type {const} */ (["less", "more"]) : [];
        return steps.map((how, side) => {
            const button = this.#element(`${node.id} ${how}`, {
                role: "button",
                tabindex: "-1",
                "data-id": node.id,
                "data-how": how,
                "aria-label": `${node.name}, ${screen[how]}`,
            });
            place(button, { ...node, x: node.x + (side * node.width) / 2, width: node.width / 2 });
            return button;
        });
    }

    /** In an application a reader passes keys on, so that Space can be held. @param {string} label */
    #jumpButton(label) {
        const area = this.#element("jump area", { role: "application", "aria-label": document.title });
        const attributes = { role: "button", tabindex: "0", "data-id": "jump", "aria-label": label, class: "whole" };
        setChildren(area, [this.#element("jump", attributes)]);
        return area;
    }

    /** @param {import("./game.js").Mirrored} screen */
    #followFocus({ focus, isNew }) {
        const hasMoved = isNew || focus !== this.#focus || document.activeElement === document.body;
        this.#focus = focus;
        if (!hasMoved || this.#usesPointer || !document.hasFocus() || document.querySelector("dialog[open]")) {
            return;
        }
        const otherwise = input.hidden ? (this.#elements.get("jump") ?? root.querySelector("[tabindex]")) : input;
        const target = this.#elements.get(focus) ?? otherwise;
        if (target instanceof HTMLElement) {
            this.#isMovingFocus = true;
            target.focus({ preventScroll: true });
            this.#isMovingFocus = false;
        }
    }
}
