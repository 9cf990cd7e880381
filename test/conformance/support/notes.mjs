// A server for the notes spec, written by hand and without an SDK. `fault` names the one thing that it does wrong.
const ID = "com.example/notes";
const COST = "com.example/cost";
const COLORS = ["red", "green", "blue"];

const isText = (value) => typeof value === "string";
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const refuse = (code, data) => {
  throw { code, message: "Refused", data };
};

/** Gives the function that turns one client's message into those to send back. */
export function notesServer(fault) {
  const has = (name) => fault === name;
  const unless = (name, right, wrong) => (has(name) ? wrong : right);
  const notes = new Map();
  const jobs = new Set();
  let [count, declaredBefore] = [0, false];

  /** Refuses the params unless each rule holds, or is the one that this server forgets. */
  function validate(rules) {
    const broken = Object.entries(rules).some(([name, holds]) => !holds && !has(`ignores ${name}`));
    if (broken) refuse(unless("wrong code for invalid params", -32602, -32603));
  }
  function find({ noteId }) {
    validate({ noteId: isText(noteId) });
    if (has("fails on its own ids")) refuse(-32603);
    const code = unless("unknown error code", unless("text as error code", 4004, "4004"), 404);
    return notes.get(noteId) ?? refuse(code, unless("wrong error data", { noteId }, { noteId: 7 }));
  }
  const cost = (name) => ({ _meta: { [COST]: unless(`wrong _meta on ${name}`, 3, "three") } });

  const methods = {
    "notes/create"({ title, color = "red", pinned = false, tags = [], layout = { columns: 1 } }, notify) {
      validate({
        required: title !== undefined,
        type: title === undefined || isText(title),
        boolean: typeof pinned === "boolean",
      });
      validate({ array: Array.isArray(tags), object: isObject(layout) });
      validate({
        minLength: title !== "",
        maxLength: !(title?.length > 40),
        enum: COLORS.includes(color),
        items: tags.every(isText),
        pattern: tags.filter(isText).every((tag) => /^[a-z]+$/.test(tag)),
        maxItems: tags.length <= 3,
        uniqueItems: new Set(tags).size === tags.length,
        "nested fields": [1, 2, 3, 4].includes(layout.columns),
        additionalProperties: Object.keys(layout).every((key) => key === "columns"),
      });
      if ((has("refuses a listed value") && color === "blue") || (has("refuses a long title") && title.length > 30))
        refuse(-32602);
      const note = {
        noteId: `n${++count}`,
        title: isText(title) ? title : "",
        color: COLORS.includes(color) ? color : "red",
        words: 2,
      };
      notes.set(note.noteId, note);
      notify(unless("sends a client's notification", "notifications/notes/changed", "notifications/notes/seen"), {
        noteId: unless("wrong notification", note.noteId, 5),
      });
      return { ...note, ...(has("wrong result for one value") && color === "green" && { words: -1 }) };
    },
    "notes/delete": (params) =>
      notes.delete(find(params).noteId) && unless("extra field in a closed result", {}, { ok: true }),
    "notes/get": (params) => ({
      note: {
        ...find(params),
        ...unless("result lacks a field", {}, { title: undefined }),
        ...unless("unlisted value in a result", {}, { color: "pink" }),
        ...unless("null for an optional field", {}, { words: null }),
        ...unless("result breaks a pattern", {}, { noteId: "x" }),
      },
    }),
    "notes/search"({ query, limit }) {
      if (has("crashes on invalid params") && !isText(query)) process.exit(1);
      if (has("always fails")) refuse(-32603);
      if (has("requires an optional field") && limit === undefined) refuse(-32602);
      if (has("refuses the maximum") && limit === 50) refuse(-32602);
      const given = limit ?? 1;
      validate({ query: isText(query), number: typeof given === "number" });
      validate({ integer: Number.isInteger(given), minimum: given >= 1, maximum: given <= 50 });
      const found = [...notes.values()]
        .slice(0, 2)
        .map((note) => ({ ...note, ...unless("wrong item", {}, { words: "2" }) }));
      return {
        notes: unless("null for a list", found, null),
        ...unless("unknown result type", {}, { resultType: "partial" }),
      };
    },
    "notes/export"({ jobId }) {
      validate({ jobId: isText(jobId) });
      if (!jobs.has(jobId) && !has("serves an unknown id"))
        refuse(unless("wrong code for an unknown id", -32602, -32603));
      return { state: "done", bytes: unless("wrong variant", 10, undefined) };
    },
    ...(has("serves a method that is off") && { "notes/archive": () => ({}) }),
  };
  if (has("lacks a method")) delete methods["notes/get"];

  function callTool({ name, _meta }, isDeclared, notify) {
    validate({ _meta: Number.isInteger(_meta?.["com.example/budget"] ?? 0) });
    if (has("notifies any client")) notify("notifications/notes/changed", { noteId: "n1" });
    if (name === "count" || !(isDeclared || has("gives any client its result type"))) {
      return {
        content: [{ type: "text", text: unless("malformed content", "Done", 1), ...cost("content") }],
        ...cost("a result"),
      };
    }
    jobs.add(`job-${++count}`);
    return { resultType: "job", jobId: unless("wrong result of its own type", `job-${count}`, undefined) };
  }

  const capabilities = {
    ...{ tools: {}, resources: {}, prompts: {} },
    extensions: unless("advertises nothing", { [ID]: unless("wrong settings", {}, { archiving: 0 }) }, {}),
  };
  const cached = { ttlMs: 0, cacheScope: "private" };
  const core = {
    initialize: { protocolVersion: "2025-11-25", capabilities, serverInfo: { name: "notes", version: "1" } },
    "server/discover": { supportedVersions: ["2026-07-28"], capabilities, ...cached },
    ping: {},
    "tools/list": { tools: [{ name: "count", inputSchema: { type: "object" }, ...cost("a tool") }], ...cached },
    "prompts/list": { prompts: [{ name: "sum-up", ...cost("a prompt") }], ...cached },
    "resources/list": { resources: [{ name: "all", uri: "notes://all", ...cost("a resource") }], ...cached },
    "resources/templates/list": { resourceTemplates: [], ...cached },
    "resources/read": { contents: [{ uri: "notes://all", text: "", ...cost("contents") }], ...cached },
  };

  function answer(method, params, isDeclared, notify) {
    if (core[method]) return core[method];
    if (method === "tools/call") return callTool(params, isDeclared, notify);
    if (!methods[method]) refuse(-32601);
    if (has("refuses a client that declared it"))
      refuse(-32021, { requiredCapabilities: { extensions: { [ID]: {} } } });
    if (!isDeclared && !has("serves any client")) {
      const extensions = { [unless("refusal names another extension", ID, "com.example/other")]: {} };
      refuse(
        unless("wrong code for a refusal", -32021, -32600),
        unless("refusal without data", { requiredCapabilities: { extensions } }),
      );
    }
    return methods[method](params, notify);
  }

  let session = {};
  return ({ id, method, params = {} }) => {
    if (id === undefined) {
      const isAnswered = has("answers a notification") && method === "notifications/notes/seen";
      return isAnswered ? [{ jsonrpc: "2.0", id: null, error: { code: -32601, message: "Unknown" } }] : [];
    }
    if (has("never answers") && method === "notes/export") return [];
    if (method === "initialize") session = params.capabilities;
    const modern = params._meta?.["io.modelcontextprotocol/clientCapabilities"];
    const isDeclared =
      Boolean((modern ?? session).extensions?.[ID]) || (has("remembers a declaration") && modern && declaredBefore);
    declaredBefore ||= isDeclared;
    const isWatching = (modern ?? session).extensions?.[ID]?.watching !== false || has("ignores a client's setting");
    const sent = [];
    const isSearch = method === "notes/search";
    const reply = { ...(!(isSearch && has("no jsonrpc")) && { jsonrpc: "2.0" }), id };
    try {
      const result = answer(
        method,
        params,
        isDeclared,
        (method, params) => isWatching && sent.push({ jsonrpc: "2.0", method, params }),
      );
      const isStamped = modern && !(isSearch && has("no resultType"));
      return [...sent, { ...reply, result: { ...(isStamped && { resultType: "complete" }), ...result } }];
    } catch (error) {
      return [{ ...reply, error }];
    }
  };
}
