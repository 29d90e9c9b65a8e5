// What a worklet's script is given, which TypeScript's own libraries leave out.

declare const currentTime: number;

declare class AudioWorkletProcessor {
    readonly port: MessagePort;
}

declare function registerProcessor(name: string, processor: new (options: never) => AudioWorkletProcessor): void;

/** What main.cpp exports. Its pointers are places in `memory`. */
interface Mixer {
    memory: WebAssembly.Memory;
    _initialize(): void;
    room_for_commands(bytes: number): number;
    give_commands(): void;
    render(clock: number, frames: number): number;
}
