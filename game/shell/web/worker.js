// Keeps one version of the site, for playing offline. Every file but the page has its version in its
// name, so a page can only ever be given its own. site.sh fills in what is between the @ signs.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const site = worker.registration.scope;
const version = "@VERSION@";
const shelf = `hopstone ${site} ${version}`;
const patienceMs = 3000;

async function install() {
    const cache = await caches.open(shelf);
    await cache.addAll("@FILES@".split(" ").map((name) => `${version}/${name}`));
    const page = await fetch(site, { cache: "no-cache", redirect: "error" });
    if (!(await page.clone().text()).includes(version)) {
        throw new Error("the site has moved on to another version");
    }
    await cache.put(site, page);
    await worker.skipWaiting();
}

async function dropOtherVersions() {
    const others = (await caches.keys()).filter((name) => name.startsWith(`hopstone ${site} `) && name !== shelf);
    await Promise.all(others.map((name) => caches.delete(name)));
    await worker.clients.claim();
}

/** A reply that has been redirected cannot answer a navigation, so the browser is left to follow a redirect. */
async function newestPage() {
    const kept = await caches.match(site, { cacheName: shelf }).catch(() => undefined);
    const fetching = fetch(site, { cache: "no-cache", redirect: "manual" });
    if (!kept) {
        return fetching;
    }
    /** @type {Promise<Response>} */
    const tooLate = new Promise((resolve) => setTimeout(resolve, patienceMs, kept));
    const fresh = await Promise.race([fetching.catch(() => kept), tooLate]);
    return fresh.ok || fresh.type === "opaqueredirect" ? fresh : kept;
}

/** @param {Request} request */
async function keptFile(request) {
    const cache = await caches.open(shelf);
    const kept = await cache.match(request, { ignoreVary: true });
    if (kept) {
        return kept;
    }
    const fresh = await fetch(request);
    if (fresh.ok) {
        cache.put(request, fresh.clone()).catch(console.info);
    }
    return fresh;
}

worker.addEventListener("install", (event) => {
    event.waitUntil(install());
});

worker.addEventListener("activate", (event) => {
    event.waitUntil(dropOtherVersions());
});

worker.addEventListener("fetch", (event) => {
    // The page itself mends a link whose # has become %23.
    const path = event.request.url.replace(/(\?|#|%23).*/, "");
    if (event.request.mode === "navigate" && (path === site || path === `${site}index.html`)) {
        event.respondWith(newestPage());
    } else if (path.startsWith(`${site}${version}/`) || path.startsWith(`${site}fonts/`)) {
        event.respondWith(keptFile(event.request));
    }
});
