import { getUiCapability, RESOURCE_MIME_TYPE, registerAppTool } from "@modelcontextprotocol/ext-apps/server";
import { McpServer } from "@modelcontextprotocol/server";
import { expect, test } from "vitest";
import * as ui from "../../generated/extensions/ui.js";
import { hasExtension } from "../../generated/index.js";
import { CLIENTS, connect, declaring, INFO, inMemory, linkedTo, toolText } from "./support/connect.js";

const text = (text) => ({ content: [{ type: "text", text }] });

function appServer() {
  const server = new McpServer(INFO, { extensions: [ui.server({ settings: {} })] });
  registerAppTool(server, "chart", { _meta: { ui: { resourceUri: "ui://chart" } } }, (ctx) =>
    ui.withFallback(server, ctx, {
      enhanced: ({ mimeTypes }) => text(mimeTypes.includes(RESOURCE_MIME_TYPE) ? "app" : "other type"),
      plain: ({ status }) => text(status),
    }),
  );
  return server;
}

const CASES = [
  [{ mimeTypes: [RESOURCE_MIME_TYPE] }, "app"],
  [{ mimeTypes: ["text/uri-list"] }, "other type"],
  [{ mimeTypes: 5 }, "invalid"],
  [{ mimeTypes: `${RESOURCE_MIME_TYPE}-nope` }, "invalid"],
];

test.each(Object.keys(CLIENTS))("an app tool chooses its result for a %s client", async (kind) => {
  const chart = async (options) => toolText(await connect(CLIENTS[kind](options), inMemory(appServer)), "chart");
  for (const [settings, result] of CASES) expect(await chart(declaring({ [ui.id]: settings }))).toBe(result);
  expect(await chart({})).toBe("absent");
});

test.each(CASES)("the guard validates %j, which getUiCapability passes on unchecked", async (settings, result) => {
  const server = appServer();
  await connect(CLIENTS["v2 legacy"](declaring({ [ui.id]: settings })), await linkedTo(server));
  const capabilities = server.server.getClientCapabilities();
  expect(getUiCapability(capabilities)).toEqual(settings);
  expect(hasExtension(capabilities, ui.id, "client")).toBe(result !== "invalid");
});
