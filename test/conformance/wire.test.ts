import { randomUUID } from "node:crypto";
import { PassThrough } from "node:stream";
import { json } from "node:stream/consumers";
import { finished } from "node:stream/promises";
import { Server } from "@modelcontextprotocol/server";
import fc from "fast-check";
import { expect, test } from "vitest";
import { probe } from "../../generator/conformance/probe.js";
import { readLines } from "../../generator/conformance/wire/lines.js";
import { INFO, listen, sessionUrl } from "../templates/support/connect.js";

const run = (url) => probe({ url, headers: {} }, { specs: [], timeout: 60_000 });
const UNSAFE = { tools: [{ name: "a", inputSchema: { type: "object" }, icons: [{ src: "file:///a.png" }] }] };
const LIST_WAS_READ = [{ rule: "unsafe-icon" }];

test("only a line feed ends a line, wherever the chunks are cut", async () => {
  const lines = ['{"a":"x\u2028y\u2029z"}', '{"b":"é😀"}\r', "{}"];
  const bytes = Buffer.from(lines.join("\n"));
  const property = fc.asyncProperty(fc.integer({ min: 1, max: bytes.length }), async (size) => {
    const [stream, seen] = [new PassThrough(), []];
    readLines(stream, (line) => seen.push(line));
    for (let at = 0; at < bytes.length; at += size) stream.write(bytes.subarray(at, at + size));
    await finished(stream.end());
    expect(seen).toEqual(lines);
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test.each([
  ["the request's stream", (_server, context) => context.mcpReq.send({ method: "ping" })],
  ["the session's stream", (server) => server.ping()],
])("answers a ping on %s", async (_name, ping) => {
  const url = await sessionUrl(() => {
    const server = new Server(INFO, { capabilities: { tools: {} } });
    server.setRequestHandler("tools/list", (_request, context) => ping(server, context).then(() => UNSAFE));
    return server;
  });
  expect((await run(url)).findings).toMatchObject(LIST_WAS_READ);
});

test.each(["end", "destroy"])("resumes an event stream that the server stops with %s()", async (stop) => {
  const results = {
    initialize: { protocolVersion: "2025-11-25", serverInfo: INFO, capabilities: { tools: {} } },
    "tools/list": UNSAFE,
  };
  const waiting = new Map();
  const url = await listen(async (request, response) => {
    const stream = () => response.writeHead(200, { "content-type": "text/event-stream" });
    if (request.method === "GET") return stream().end(`data: ${waiting.get(request.headers["last-event-id"])}\n\n`);
    const { id, method } = await json(request);
    if (!results[method]) return response.writeHead(id === undefined ? 202 : 400).end();
    const eventId = randomUUID();
    waiting.set(eventId, JSON.stringify({ jsonrpc: "2.0", id, result: results[method] }));
    stream().write(`id: ${eventId}\nretry: 1\ndata: \n\n`, () => setTimeout(() => response[stop](), 100));
  });
  expect((await run(url)).findings).toMatchObject(LIST_WAS_READ);
});

test("says so if an answer is nested too deeply to check", async () => {
  const url = await listen(async (request, response) => {
    const deep = `${"[".repeat(50_000)}${"]".repeat(50_000)}`;
    response.end(`{"jsonrpc":"2.0","id":${(await json(request)).id},"result":{"capabilities":{"a":${deep}}}}`);
  });
  await expect(run(url)).rejects.toThrow("nested more than 256 levels deep");
});
