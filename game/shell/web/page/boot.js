// Starts the game's scripts, or says that the browser is too old for them. It is written in ES5, for those browsers.

(function () {
    // The last things that came to Safari 15.4, Chrome 95 and Firefox 102.
    var isNewEnough =
        "HTMLDialogElement" in window && "TransformStream" in window && "WebAssembly" in window && "Tag" in WebAssembly;

    var longestBareMs = 1200;

    function fillVeil() {
        /** @type {HTMLElement} */ (document.getElementById("veil")).className = "";
    }

    /** The message is given in English, and in the browser's language. @param {string} id */
    function showOnly(id) {
        fillVeil();
        /** @type {HTMLElement} */ (document.getElementById("progress")).style.display = "none";
        var message = /** @type {HTMLElement} */ (document.getElementById(id));
        var lines = message.getElementsByTagName("span");
        var language = navigator.language.slice(0, 2);
        for (var line = 1; line < lines.length; ++line) {
            lines[line].style.display = lines[line].lang.slice(0, 2) === language ? "" : "none";
        }
        message.removeAttribute("hidden");
    }

    if (!isNewEnough) {
        showOnly("too-old");
        return;
    }

    var visit = /** @type {PerformanceNavigationTiming | undefined} */ (performance.getEntriesByType("navigation")[0]);
    if (visit && visit.workerStart > 0) {
        setTimeout(fillVeil, longestBareMs);
    } else {
        fillVeil();
    }

    // Some apps turn a link's # into %23.
    var address = location.href.split("#")[0];
    if (address.indexOf("%23") >= 0) {
        history.replaceState(null, "", address.replace("%23", "#"));
    }

    function tellNotLoaded() {
        showOnly("not-loaded");
    }

    var links = document.querySelectorAll("link[as=script]");
    for (var index = 0; index < links.length; ++index) {
        var script = document.createElement("script");
        script.async = false;
        script.src = /** @type {HTMLLinkElement} */ (links[index]).href;
        script.onerror = tellNotLoaded;
        document.head.appendChild(script);
    }
})();
