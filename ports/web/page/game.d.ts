// The compiled game, as game/page/main.cpp offers it.

export interface GameEvent {
    type: "press" | "release" | "repeat" | "move" | "wheel" | "text" | "composition" | "drop" | "interrupt";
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

export interface App {
    resize(width: number, height: number): void;
    handle(event: GameEvent): void;
    leanStick(x: number, y: number, time: number): void;
    followLink(link: string): void;
    frame(draws: boolean): boolean;
    finishSaving(): void;
    sound(frames: number): Float32Array;
    wishes(): { fullscreen: boolean; frameCap: number; hasUnsavedWork: boolean; caretX: number; caretY: number };
    tell(key: string): void;
    noteFullscreen(fullscreen: boolean): void;
    noteNewFont(): void;
    renewGraphics(): void;
    delete(): void;
}

/** The part of Emscripten's file system that the page uses. */
export interface Files {
    mkdirTree(path: string): void;
    readdir(path: string): string[];
    stat(path: string): { ino: number; mode: number; size: number; mtime: Date };
    isDir(mode: number): boolean;
    utime(path: string, accessed: number, modified: number): void;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    writeFile(path: string, bytes: Uint8Array): void;
    open(path: string, flags: string): Stream;
    read(stream: Stream, into: Uint8Array, offset: number, length: number, position: number): number;
    close(stream: Stream): void;
    write: (stream: Stream, bytes: Uint8Array, offset: number, length: number, position?: number) => number;
    rename: (from: string, to: string) => void;
    unlink: (path: string) => void;
}

export interface Stream {
    node: { id: number };
    position: number;
}

export interface Game {
    FS: Files;
    HEAPU8: Uint8Array;
    sampleRate: number;
    openWebGL(canvas: string): boolean;
    App: new (host: object) => App;
}

export default function load(options: { wasmBinary: ArrayBuffer; lettering: object }): Promise<Game>;
