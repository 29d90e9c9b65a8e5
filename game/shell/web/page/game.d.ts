// The compiled game, as game/shell/web/main.cpp offers it.

export interface GameEvent {
    type: "press" | "release" | "repeat" | "move" | "wheel" | "whole_text" | "drop" | "interrupt";
    device: "mouse" | "keyboard" | "touch" | "gamepad";
    name: string;
    /** On the clock of performance.now(). */
    time: number;
    x: number;
    y: number;
    alt: boolean;
    control: boolean;
    shift: boolean;
    gamepad: number;
    position: string;
}

export type Send = (event: Pick<GameEvent, "type"> & Partial<GameEvent>) => void;

/** What a notch or a keyboard covers at each side, in the canvas's pixels. */
export interface Surface {
    density: number;
    left: number;
    top: number;
    right: number;
    bottom: number;
    hasTouch: boolean;
}

/** The field that is being typed in, in the canvas's pixels. Its side is Typing, in engine/ui/screen_stack.hpp. */
export interface Field {
    x: number;
    y: number;
    width: number;
    height: number;
    textSize: number;
    label: string;
    text: string;
    revision: number;
    isAllSelected: boolean;
    readsPaste: boolean;
}

/** A control, or something to be read. Its box is in the canvas's pixels, and only a control has an id. */
export interface MirroredNode {
    id: string;
    role: string;
    name: string;
    value: string;
    isOn: boolean;
    x: number;
    y: number;
    width: number;
    height: number;
}

export interface Mirrored {
    isNew: boolean;
    nodes: MirroredNode[];
    focus: string;
    /** The label of the jump control, where it can be used. */
    jump: string;
    less: string;
    more: string;
}

export type ControlUse = "focus" | "activate" | "less" | "more";

export interface Wishes {
    fullscreen: boolean;
    language: string;
    frameCap: number;
    hasUnsavedWork: boolean;
    levels: number;
    field?: Field;
}

export interface App {
    resize(width: number, height: number): void;
    setSurface(surface: Surface): void;
    handle(event: GameEvent): void;
    leanStick(x: number, y: number, time: number): void;
    followLink(link: string): void;
    loadFirstScreen(): void;
    frame(draws: boolean): boolean;
    address(): number;
    workBesideSaving(spareMs: number, lettersMs: number): boolean;
    hasJobs(): boolean;
    isLoading(): boolean;
    finishSaving(): void;
    exportData(): void;
    sound(frames: number): Float32Array;
    soundCommands(clock: number): Uint8Array | undefined;
    wishes(): Wishes;
    use(id: string, how: ControlUse): void;
    mirrored(): Mirrored | undefined;
    reloadWords(): void;
    tell(key: string): void;
    noteFullscreen(fullscreen: boolean): void;
    noteNewFont(): void;
    renewGraphics(): void;
    delete(): void;
}

/** The part of Emscripten's file system that the page uses. */
export interface Files {
    mkdirTree(path: string): void;
    lookupPath(path: string): { node: FileNode };
    destroyNode(node: FileNode): void;
    isDir(mode: number): boolean;
    utime(path: string, accessed: number, modified: number): void;
    writeFile(path: string, bytes: Uint8Array): void;
    unlink(path: string): void;
    ErrnoError: new (errno: number) => Error;
}

type Transfer = (stream: unknown, heap: Int8Array, offset: number, length: number, position: number) => number;

/** A file or a folder of it. */
export interface FileNode {
    timestamp: number;
    /** A folder's, by name. */
    contents: Record<string, FileNode> | null;
    node_ops: {
        mknod: (parent: FileNode, name: string, mode: number, device: number) => FileNode;
        rename: (node: FileNode, parent: FileNode, name: string) => void;
        unlink: (parent: FileNode, name: string) => void;
        setattr: (node: FileNode, attributes: { size?: number; mode?: number; timestamp?: number }) => void;
    };
    stream_ops: {
        llseek: unknown;
        open: () => void;
        dup: () => void;
        close: () => void;
        read: Transfer;
        write: Transfer;
    };
}

type Work = (app: number, spareMs: number, mayWriteMore: boolean, pauseAt: number) => number | Promise<number>;

/** What WebAssembly has where it can be suspended. */
export interface Suspension {
    Suspending?: new (wait: () => Promise<number>) => object;
    promising?: (work: Work) => Work;
}

export interface Game {
    wasmTable: { get(place: number): Work };
    placeOfWork: number;
    FS: Files;
    HEAPU8: Uint8Array;
    sampleRate: number;
    openWebGL(canvas: string): boolean;
    medalsFor(seed: string): number[];
    warmUpTitle(): void;
    warmUpRun(): void;
    App: new (host: object) => App;
}

declare global {
    /** What game.js defines. */
    const compiledGame: { default: typeof load };
    /** Only a worker has this. */
    function importScripts(address: string): void;
}

declare function load(options: {
    lettering: object;
    pauseJob?: object;
    instantiateWasm(imports: WebAssembly.Imports, take: (instance: WebAssembly.Instance) => void): object;
}): Promise<Game>;
