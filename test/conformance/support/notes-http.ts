import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { afterAll } from "vitest";
import { notesServer } from "./notes.mjs";

const servers = [];
afterAll(() => {
  for (const server of servers) server.close().closeAllConnections();
});

/** The notes server on Streamable HTTP, with one instance for each legacy session and one for the modern era. */
export async function notesUrl(fault) {
  const instances = [notesServer(fault)];
  const server = createServer(async (request, response) => {
    if (request.method !== "POST") return response.writeHead(405).end();
    const message = await json(request);
    const isOpening = message.method === "initialize";
    const session = isOpening ? instances.push(notesServer(fault)) - 1 : (request.headers["mcp-session-id"] ?? 0);
    const sent = instances[session](message);
    if (isOpening) response.setHeader("mcp-session-id", session);
    if (sent.length === 0) return response.writeHead(202).end();
    if (sent.length === 1)
      return response.writeHead(sent[0].error?.code === -32021 ? 400 : 200).end(JSON.stringify(sent[0]));
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(sent.map((it) => `data: ${JSON.stringify(it)}\n\n`).join(""));
  });
  servers.push(server);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${server.address().port}/mcp`;
}
