// site.sh writes catalogue.js from assets/languages.

/** By code. The `font` has only the letters of that language, and of the others' names. */
export const languages: Record<string, { name: string; font: string }>;

/** The section [page] of en.toml. */
export const english: Record<
    | "noWebGL"
    | "cannotLoad"
    | "stopped"
    | "tryAgain"
    | "elsewhere"
    | "playHere"
    | "waitingForTab"
    | "copy"
    | "paste"
    | "done"
    | "share"
    | "download"
    | "cancel"
    | "mayNotDownload"
    | "inApp"
    | "howToCarry"
    | "onHomeScreen"
    | "copyAddress"
    | "addressCopied"
    | "export"
    | "import"
    | "pasteLink",
    string
>;
