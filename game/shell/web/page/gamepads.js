// Every gamepad, as one device. They give no events, so they are read often while any is plugged in.

/** In the order of the standard layout. The triggers have no names on the desktop. */
const buttons =
    "a b x y leftshoulder rightshoulder - - back start leftstick rightstick dpup dpdown dpleft dpright".split(" ");
const millisecondsBetweenReadings = 4;

export class Gamepads {
    /** @type {Map<number, {pressed: boolean[], x: number, y: number}>} */
    #seen = new Map();
    /** @type {Set<number>} */
    #used = new Set();
    /** @type {Gamepad | undefined} */
    #lastUsed;
    /** @type {number | undefined} */
    #timer;

    /**
     * @param {import("./game.js").Send} send
     * @param {(x: number, y: number, time: number) => void} lean
     */
    constructor(send, lean) {
        this.send = send;
        this.lean = lean;
        addEventListener("gamepadconnected", () => {
            this.#timer ??= setInterval(() => {
                this.#read();
            }, millisecondsBetweenReadings);
        });
        addEventListener("gamepaddisconnected", ({ gamepad }) => {
            this.#seen.delete(gamepad.index);
            if (this.#used.delete(gamepad.index)) {
                send({ type: "interrupt", device: "gamepad", gamepad: gamepad.index });
            }
            if (this.#seen.size === 0) {
                clearInterval(this.#timer);
                this.#timer = undefined;
            }
        });
    }

    /**
     * @param {number} strength From 0 to 1.
     * @param {number} duration In milliseconds.
     */
    rumble(strength, duration) {
        const motor = /** @type {GamepadHapticActuator | undefined} */ (this.#lastUsed?.vibrationActuator);
        void motor?.playEffect("dual-rumble", { duration, strongMagnitude: strength, weakMagnitude: strength });
    }

    #read() {
        for (const pad of navigator.getGamepads()) {
            if (!pad) {
                continue;
            }
            const [x = 0, y = 0] = pad.axes;
            const before = this.#seen.get(pad.index) ?? { pressed: [], x, y };
            const pressed = pad.buttons.slice(0, buttons.length).map((button) => button.pressed);
            this.#seen.set(pad.index, { pressed, x, y });
            const time = performance.now();
            for (const [index, isDown] of pressed.entries()) {
                if (isDown !== (before.pressed.at(index) ?? false) && buttons[index] !== "-") {
                    this.#lastUsed = pad;
                    this.#used.add(pad.index);
                    const name = `pad_${buttons[index]}`;
                    this.send({
                        type: isDown ? "press" : "release",
                        device: "gamepad",
                        name,
                        time,
                        gamepad: pad.index,
                    });
                }
            }
            if (x !== before.x || y !== before.y) {
                this.lean(x, -y, time);
            }
        }
    }
}
