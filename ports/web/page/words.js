// What the page says when the game itself cannot.

const english = {
    noWebGL: "Hopstone needs WebGL 2, which this browser does not have or has turned off.",
    cannotLoad: "Hopstone could not be loaded.",
    stopped: "Hopstone has met a fault, and stopped.",
    tryAgain: "Try again",
    elsewhere: "Hopstone is open in another tab.",
    playHere: "Play here",
    waitingForTab: "Waiting for another tab of Hopstone. If this lasts, close that tab.",
    copy: "Copy this:",
    paste: "Paste it here:",
    done: "Done",
};

/** @type {typeof english} */
const chinese = {
    noWebGL: "跳石需要 WebGL 2，但此浏览器不支持或已将其关闭。",
    cannotLoad: "跳石加载失败。",
    stopped: "跳石遇到故障，已停止运行。",
    tryAgain: "重试",
    elsewhere: "跳石已在另一个标签页中打开。",
    playHere: "在这里玩",
    waitingForTab: "正在等待跳石的另一个标签页。如果一直没有反应，请关闭它。",
    copy: "请复制：",
    paste: "请粘贴到这里：",
    done: "完成",
};

/** Codes such as "zh", most wanted first. */
export const languages = navigator.languages.map((tag) => tag.toLowerCase().replace(/-.*/, ""));

export const words = languages.find((code) => code === "en" || code === "zh") === "zh" ? chinese : english;
