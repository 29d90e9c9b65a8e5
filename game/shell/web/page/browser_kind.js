// What kind of browser this is. Nothing but its name tells of one that is built into another app.

const agent = navigator.userAgent;

/** Not Chrome on iOS, which calls itself CriOS. */
export const isChromium = agent.includes("Chrome/");
/** Safari, and every browser on iOS. Chromium also claims to be AppleWebKit. */
export const isWebKit = agent.includes("AppleWebKit") && !isChromium;

/** On iOS, a page that was added to the home screen has storage of its own. */
export const isIosHomeScreenApp = "standalone" in navigator && navigator.standalone === true;

const namesAnApp = /MicroMessenger|\bQQ\/|Weibo|DingTalk|AlipayClient|FBAN|FBAV|Instagram|\bLine\//.test(agent);
const isAndroidWebView = agent.includes("; wv)");
const isIosWebView = /iPhone|iPad/.test(agent) && !agent.includes("Safari/") && !isIosHomeScreenApp;

export const isInAppBrowser = namesAnApp || isAndroidWebView || isIosWebView;
