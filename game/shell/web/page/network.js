// Requests to a friends' board. Its side is PageHost::fetch().

/** @typedef {{status: number, body: string, retryAfter: number}} Reply */

/** @param {unknown} fault */
export function failedReply(fault) {
    return { status: 0, body: fault instanceof Error ? fault.message : "", retryAfter: 0 };
}

/**
 * @param {Response} response
 * @param {number} mostBytes
 */
function textOf(response, mostBytes) {
    let received = 0;
    /** @type {TransformStream<Uint8Array, Uint8Array>} */
    const meter = new TransformStream({
        transform(bytes, onward) {
            received += bytes.length;
            if (received > mostBytes) {
                throw new Error("the reply is too long");
            }
            onward.enqueue(bytes);
        },
    });
    return new Response(response.body?.pipeThrough(meter)).text();
}

/**
 * No redirect is followed, so a token goes only to its own board. A failure has the status 0.
 * @param {string} method
 * @param {string} url
 * @param {string} token
 * @param {string} body
 * @param {number} mostBytes
 * @param {number} patienceSeconds
 * @returns {Promise<Reply>}
 */
export async function fetchReply(method, url, token, body, mostBytes, patienceSeconds) {
    const transfer = new AbortController();
    const timer = setTimeout(() => {
        transfer.abort();
    }, 1000 * patienceSeconds);
    try {
        const response = await fetch(url, {
            method,
            headers: token ? { Authorization: `Bearer ${token}` } : {},
            body: method === "GET" ? null : body,
            redirect: "error",
            credentials: "omit",
            referrerPolicy: "no-referrer",
            cache: "no-store",
            signal: transfer.signal,
        });
        const retryAfter = Math.min(Number.parseInt(response.headers.get("Retry-After") ?? "", 10) || 0, 1e6);
        return { status: response.status, body: await textOf(response, mostBytes), retryAfter };
    } catch (fault) {
        return failedReply(fault);
    } finally {
        clearTimeout(timer);
    }
}
