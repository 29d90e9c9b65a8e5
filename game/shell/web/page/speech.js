// The browser's own voice, for a player who has no screen reader. Some web views have none.

const voice = "speechSynthesis" in window ? speechSynthesis : undefined;

/**
 * @param {string} text
 * @param {string} lang
 */
export function speak(text, lang) {
    voice?.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang }));
}

export function stopSpeaking() {
    voice?.cancel();
}

export function isSpeaking() {
    return voice !== undefined && (voice.speaking || voice.pending);
}
