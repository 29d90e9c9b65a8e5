// Hears what a page plays.

/** Runs in a page. It keeps the loudest sample so far, the loudest just now, and the kinds of node that have played. */
export function listen() {
    const heard = (globalThis.heard = { loudest: 0, now: 0, sources: [] });
    const { connect } = AudioNode.prototype;
    const analysers = new Map();
    AudioNode.prototype.connect = function (target) {
        if (!analysers.has(this.context)) {
            analysers.set(this.context, this.context.createAnalyser());
        }
        heard.sources = [...new Set([...heard.sources, this.constructor.name])];
        connect.call(this, analysers.get(this.context));
        return connect.call(this, target);
    };
    const samples = new Float32Array(2048);
    setInterval(() => {
        const open = [...analysers].filter(([context]) => context.state === "running");
        open.at(-1)?.[1].getFloatTimeDomainData(samples);
        heard.now = open.length > 0 ? Math.max(...samples) : 0;
        heard.loudest = Math.max(heard.loudest, heard.now);
    }, 20);
}

/** Runs in a page, and leaves it as a site without https is. */
export function dropWorklets() {
    delete BaseAudioContext.prototype.audioWorklet;
}
