// Plain JavaScript, so that a child process can run it too.

const text = (text) => ({ content: [{ type: "text", text }] });

export function searchOptions(overrides = {}) {
  return {
    settings: { limit: 5 },
    requiredForTools: ["rich"],
    handlers: {
      "search/query": async ({ q }, { peer, notify }) => {
        if (q === "notify") await notify("search/found", { count: 1 });
        return { hits: q === "wrong" ? [1] : [q, peer ? peer.formats.join() : "unknown peer"] };
      },
    },
    ...overrides,
  };
}

/** Works on an `McpServer` of any version. A tool without arguments gets only the context. */
export function addTools(server, search) {
  server.registerTool("status", {}, (ctx) => text(search.clientSupport(server, ctx).status));
  server.registerTool("rich", {}, () => text("rich"));
  server.registerTool("either", {}, (ctx) =>
    search.withFallback(server, ctx, {
      enhanced: ({ formats }) => text(`enhanced ${formats}`),
      plain: ({ status }) => text(`plain ${status}`),
    }),
  );
  return server;
}

/** `variant` is `core` for the search extension alone, or `reject` to add the mandatory audit extension. */
export function searchServer(McpServer, { search, audit }, variant) {
  const extensions = [
    search.server(searchOptions()),
    ...(variant === "reject" ? [audit.server({ settings: {} })] : []),
  ];
  return addTools(new McpServer({ name: "search", version: "1" }, { extensions }), search);
}
