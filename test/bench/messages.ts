// Varied messages of two real extensions, each with the name of its type. One in eight is invalid.

const text = (n) => ({ type: "text", text: `Result ${n}` });
const image = { type: "image", data: "aGk=", mimeType: "image/png" };
const task = (n, status) => ({
  ...{ taskId: `task-${n}`, status, createdAt: "2026-07-28T10:00:00Z", lastUpdatedAt: "2026-07-28T10:00:05Z" },
  ttlMs: n % 2 ? 60_000 : null,
  ...(n % 3 === 0 && { pollIntervalMs: 500 }),
  ...(n % 4 === 0 && { statusMessage: "Half way" }),
});
const question = {
  method: "elicitation/create",
  params: {
    mode: "form",
    message: "Who?",
    requestedSchema: { type: "object", properties: { name: { type: "string" } } },
  },
};
const implementation = { name: "example", version: "1.0.0" };
const hostContext = (n) => ({
  ...{ theme: n % 2 ? "dark" : "light", displayMode: "inline", availableDisplayModes: ["inline", "fullscreen"] },
  ...(n % 3 === 0 && { locale: "en-GB", containerDimensions: { width: 400, maxHeight: 600 } }),
  ...(n % 4 === 0 && { safeAreaInsets: { top: 0, right: 0, bottom: 10, left: 0 }, platform: "web" }),
});
const request = (method, params) => ({ method: `ui/${method}`, params });

/** For each type, a valid message and the fields that spoil it. */
const KINDS = {
  tasks: [
    ["Task", (n) => task(n, "working"), { ttlMs: "1" }],
    ["DetailedTask", (n) => task(n, n % 2 ? "working" : "cancelled"), { status: "done" }],
    ["DetailedTask", (n) => ({ ...task(n, "completed"), result: { content: [text(n)] } }), { result: 5 }],
    ["DetailedTask", (n) => ({ ...task(n, "failed"), error: { code: -32603, message: "No" } }), { taskId: 5 }],
    ["DetailedTask", (n) => ({ ...task(n, "input_required"), inputRequests: { who: question } }), { inputRequests: 5 }],
  ],
  ui: [
    ["McpUiHostContext", hostContext, { theme: "red" }],
    [
      "McpUiToolMeta",
      (n) => ({ resourceUri: `ui://view/${n}`, visibility: ["model", "app"] }),
      { visibility: ["all"] },
    ],
    [
      "McpUiResourceMeta",
      (n) => ({ csp: { connectDomains: [`https://${n}.example`] }, prefersBorder: true }),
      { csp: 5 },
    ],
    [
      "McpUiSizeChangedNotification",
      (n) => request("notifications/size-changed", { width: n, height: 300 }),
      { params: 5 },
    ],
    ["McpUiMessageRequest", (n) => request("message", { role: "user", content: [text(n), image] }), { params: {} }],
    [
      "McpUiToolResultNotification",
      (n) => request("notifications/tool-result", { content: [text(n)], structuredContent: { n } }),
      { method: "x" },
    ],
    [
      "McpUiInitializeResult",
      (n) => ({
        protocolVersion: "2026-01-26",
        hostInfo: implementation,
        hostCapabilities: { openLinks: {} },
        hostContext: hostContext(n),
      }),
      { hostInfo: {} },
    ],
  ],
};

export const MESSAGES = Object.fromEntries(
  Object.entries(KINDS).map(([subpath, kinds]) => [
    subpath,
    Array.from({ length: 24 }, (_, n) =>
      kinds.map(([type, make, spoiled]) => ({
        type,
        isValid: n % 8 > 0,
        value: { ...make(n), ...(n % 8 === 0 && spoiled) },
      })),
    ).flat(),
  ]),
);
