import { expect, test, vi } from "vitest";
import { loadIcon } from "../../templates/icons/index.js";
import { dataUri, JPEG, PNG, SVG } from "./support/images.js";

const serverOrigin = "https://mcp.example";
const ICON = { src: `${serverOrigin}/icon` };

const image = (bytes, type) => () => new Response(bytes, { headers: type ? { "content-type": type } : {} });
const redirect = (location) => () => new Response(null, { status: 302, headers: { location } });

/** Loads with a fetch that gives each of `responses` in turn, and the last one from then on. */
async function load(icon, responses, options = {}) {
  const fetch = vi.fn(async () => responses[Math.min(fetch.mock.calls.length, responses.length) - 1]());
  const onSkip = vi.fn();
  const loaded = await loadIcon(icon, { serverOrigin, fetch, onSkip, ...options });
  return { loaded, calls: fetch.mock.calls, reason: onSkip.mock.calls[0]?.[0] };
}

test("fetches without credentials, and follows a redirect within the origin", async () => {
  const { loaded, calls } = await load(ICON, [redirect("/v2/icon"), image(PNG, "application/octet-stream")]);
  expect(loaded).toEqual({ bytes: PNG, mimeType: "image/png" });
  const init = expect.objectContaining({ credentials: "omit", redirect: "manual", referrerPolicy: "no-referrer" });
  expect(calls).toEqual([
    [ICON.src, init],
    [`${serverOrigin}/v2/icon`, init],
  ]);
});

test("decodes a data: URI, and never fetches one or an unsafe URL", async () => {
  const jpeg = { bytes: JPEG, mimeType: "image/jpeg" };
  expect(await load({ src: dataUri("image/jpeg", JPEG) }, [])).toMatchObject({ loaded: jpeg, calls: [] });
  expect(await load({ src: "https://cdn.example/a.png" }, [])).toMatchObject({ loaded: undefined, calls: [] });
  expect(await load(undefined, [])).toMatchObject({ loaded: undefined, calls: [] });
});

test("loads SVG only by opt-in", async () => {
  expect((await load(ICON, [image(SVG, "image/svg+xml")])).reason).toBe("image/svg+xml is not an accepted type");
  expect((await load(ICON, [image(SVG, "image/svg+xml")], { allowSvg: true })).loaded.mimeType).toBe("image/svg+xml");
});

const endless = () => new Response(new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(65536)) }));
const followed = () => Object.defineProperty(image(PNG)(), "url", { value: "https://cdn.example/a.png" });

test.each([
  ["a redirect to another origin", redirect("https://cdn.example/a.png"), /not the server's origin/, 1],
  ["a redirect to http", redirect("http://mcp.example/a.png"), /must start with https/, 1],
  ["a redirect to data:", redirect(dataUri("image/png", PNG)), /must start with https/, 1],
  ["a redirect that fetch followed", followed, /not the server's origin/, 1],
  ["a redirect loop", redirect("/icon"), /too often/, 4],
  ["an error page", () => new Response(PNG, { status: 404 }), /404/, 1],
  ["HTML served as PNG", image("<html>", "image/png"), /bytes are not image\/png/, 1],
  ["PNG served as HTML", image(PNG, "text/html"), /bytes are not text\/html/, 1],
  ["an endless body", endless, /larger than 1048576 bytes/, 1],
  ["a network error", () => Promise.reject(new Error("offline")), /offline/, 1],
])("skips %s", async (_name, response, reason, requests) => {
  const result = await load(ICON, [response]);
  expect([result.loaded, result.calls.length]).toEqual([undefined, requests]);
  expect(result.reason).toMatch(reason);
});

test("holds the bytes to the icon's own mimeType", async () => {
  expect((await load({ ...ICON, mimeType: "image/png" }, [image(JPEG)])).reason).toBe("its bytes are not image/png");
});

test("gives up on a server that never answers, and aborts the request", async () => {
  const { reason, calls } = await load(ICON, [() => new Promise(() => {})], { timeout: 1 });
  expect([reason, calls[0][1].signal.aborted]).toEqual(["the download took too long", true]);
});
