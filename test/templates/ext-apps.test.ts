import { getToolUiResourceUri } from "@modelcontextprotocol/ext-apps/app-bridge";
import {
  getUiCapability,
  RESOURCE_MIME_TYPE,
  registerAppResource,
  registerAppTool,
} from "@modelcontextprotocol/ext-apps/server";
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

const VIEW = { uri: "ui://chart", mimeType: ui.constants.VIEW_MIME_TYPE, text: "<p>Chart</p>" };
const viewMeta = { csp: { connectDomains: ["https://data.example"] } };
const SERVERS = {
  generated() {
    const server = new McpServer(INFO, { extensions: [ui.server({})] });
    server.registerTool("chart", ui.withMeta({}, "ui", { resourceUri: VIEW.uri }, "tool"), () => text("app"));
    server.registerResource("view", VIEW.uri, {}, () => ({
      contents: [ui.withMeta(VIEW, "ui", viewMeta, "resource")],
    }));
    return server;
  },
  official() {
    const server = new McpServer(INFO);
    registerAppTool(server, "chart", { _meta: { ui: { resourceUri: VIEW.uri } } }, () => text("app"));
    registerAppResource(server, "view", VIEW.uri, {}, () => ({ contents: [{ ...VIEW, _meta: { ui: viewMeta } }] }));
    return server;
  },
};

test.each(Object.keys(SERVERS).flatMap((server) => Object.keys(CLIENTS).map((kind) => [server, kind])))(
  "the %s server's view reaches a %s client",
  async (server, kind) => {
    const client = CLIENTS[kind]();
    ui.install(client, { settings: { mimeTypes: [RESOURCE_MIME_TYPE] } });
    await connect(client, inMemory(SERVERS[server]));
    const [tool] = (await ui.call(client, "tools/list", {})).tools;
    const uri = ui.getMeta(tool, "ui", "tool").resourceUri;
    expect(uri).toBe(getToolUiResourceUri(tool));
    const [view] = (await ui.call(client, "resources/read", { uri })).contents;
    expect([view.mimeType, ui.getMeta(view, "ui", "resource")]).toEqual([RESOURCE_MIME_TYPE, viewMeta]);
  },
);
