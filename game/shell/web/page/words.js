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
    share: "Share",
    download: "Download",
    cancel: "Cancel",
    mayNotDownload: "This app’s browser may not be able to save a file. Your phone’s own browser can.",
    inApp: "This app keeps your scores apart from your browser’s, and may clear them. Open the page in your browser to keep them safe.",
    howToCarry: "Export them to take them along. On a board, choose “Add a device”.",
    onHomeScreen:
        "Played in your browser before? This app starts empty. Export there and import here. For a board, choose “Add a device” there and paste its link here.",
    copyAddress: "Copy link",
    addressCopied: "Copied. Paste it into your browser.",
    export: "Export",
    import: "Import",
    pasteLink: "Paste link",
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
    share: "分享",
    download: "下载",
    cancel: "取消",
    mayNotDownload: "此应用的内置浏览器可能无法保存文件，手机自带的浏览器可以。",
    inApp: "此应用里的成绩与浏览器里的互不相通，还可能被清除。请在浏览器中打开本页，以便保留成绩。",
    howToCarry: "用“导出”带走成绩，用排行榜的“添加设备”带走名字。",
    onHomeScreen:
        "在浏览器里玩过？这里的数据是全新的。请在那边导出，再在这里导入。如已加入排行榜，请在那边选择“添加设备”，再把链接粘贴到这里。",
    copyAddress: "复制链接",
    addressCopied: "已复制，请粘贴到浏览器中。",
    export: "导出",
    import: "导入",
    pasteLink: "粘贴链接",
};

/** Codes such as "zh", most wanted first. */
export const languages = navigator.languages.map((tag) => tag.toLowerCase().replace(/-.*/, ""));

export const words = languages.find((code) => code === "en" || code === "zh") === "zh" ? chinese : english;
