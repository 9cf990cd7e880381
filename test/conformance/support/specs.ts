import { INTEGER, object, STRING, spec } from "../../support/specs.js";

export const NOTES = "com.example/notes";
const COLOR = { enum: ["red", "green", "blue"] };
const NOTE = { $ref: "type:Note" };
const BY_ID = object({ noteId: STRING }, { required: ["noteId"] });

/** A spec that uses every part of the declared form. notes-server.mjs implements it by hand. */
export const notesSpec = (front = "") =>
  spec({
    id: NOTES,
    front,
    client: object({ watching: { type: "boolean" } }),
    server: object({ archiving: { type: "boolean" } }),
    blocks: {
      "type=Note": object(
        {
          noteId: { type: "string", pattern: "^n\\d+$" },
          title: STRING,
          color: COLOR,
          words: { ...INTEGER, minimum: 0 },
        },
        { required: ["noteId", "title"] },
      ),
      "params=notes/create": object(
        {
          title: { type: "string", minLength: 1, maxLength: 40 },
          color: COLOR,
          pinned: { type: "boolean" },
          tags: { type: "array", items: { type: "string", pattern: "^[a-z]+$" }, maxItems: 3, uniqueItems: true },
          layout: object(
            { columns: { ...INTEGER, minimum: 1, maximum: 4 } },
            { required: ["columns"], additionalProperties: false },
          ),
        },
        { required: ["title"] },
      ),
      "result=notes/create": NOTE,
      "params=notes/delete": BY_ID,
      "result=notes/delete": object({}, { additionalProperties: false }),
      "params=notes/get": BY_ID,
      "result=notes/get": object({ note: NOTE }, { required: ["note"] }),
      "params=notes/search": object(
        { query: STRING, limit: { ...INTEGER, minimum: 1, maximum: 50 } },
        { required: ["query"] },
      ),
      "result=notes/search": object({ notes: { type: "array", items: NOTE } }, { required: ["notes"] }),
      "params=notes/archive when=archiving": object({}),
      "result=notes/archive": object({}),
      "params=notes/export": object({ jobId: STRING }, { required: ["jobId"] }),
      "result=notes/export": {
        oneOf: [
          object({ state: { const: "running" } }, { required: ["state"] }),
          object({ state: { const: "done" }, bytes: INTEGER }, { required: ["state", "bytes"] }),
        ],
      },
      "params=notifications/notes/changed from=server when=watching": BY_ID,
      "params=notifications/notes/seen from=client": BY_ID,
      "meta=com.example/cost on=tool,resource,prompt,content,result:tools/call": INTEGER,
      "meta=com.example/budget on=params:tools/call": INTEGER,
      "result=tools/call resultType=job": object({ jobId: STRING }, { required: ["jobId"] }),
      "error=NoSuchNote code=4004": BY_ID,
    },
    body: [
      "A server MUST answer `notes/search` with error -32021 if the client has not declared the extension.",
      "For a `jobId` that does not exist, a server MUST answer `notes/export` with error -32602.",
      "The result of `notes/get` MUST include `note`.",
      "A server MUST keep each note for a year.",
    ].join("\n\n"),
  });

export const NOTES_CALLS = [{ name: "start-export" }, { name: "count" }];

const TASK = object(
  {
    taskId: STRING,
    status: { enum: ["working", "input_required", "completed", "failed", "cancelled"] },
    createdAt: { type: "string", format: "date-time" },
    lastUpdatedAt: { type: "string", format: "date-time" },
    ttlMs: { type: ["integer", "null"] },
    pollIntervalMs: INTEGER,
    result: { $ref: "mcp:CallToolResult" },
  },
  { required: ["taskId", "status", "createdAt", "lastUpdatedAt", "ttlMs"] },
);
const BY_TASK = object({ taskId: STRING }, { required: ["taskId"] });

/** What the SDK's `ext/tasks` implements. */
export const TASKS_SPEC = spec({
  id: "io.modelcontextprotocol/tasks",
  blocks: {
    "type=Task": TASK,
    "result=tools/call resultType=task": { $ref: "type:Task" },
    "params=tasks/get": BY_TASK,
    "result=tasks/get": { $ref: "type:Task" },
    "params=tasks/update": object(
      { taskId: STRING, inputResponses: { type: "object" } },
      { required: ["taskId", "inputResponses"] },
    ),
    "params=tasks/cancel": BY_TASK,
    "result=tasks/update": object({}),
    "result=tasks/cancel": object({}),
  },
  body: "A server MUST give error -32021 for `tasks/get`, `tasks/update` and `tasks/cancel` to a client without the extension.",
});

const BY_URI = object({ uri: STRING }, { required: ["uri"] });
const CACHING = { ttlMs: { ...INTEGER, minimum: 0 }, cacheScope: { enum: ["public", "private"] } };
const cached = (field, schema) => object({ [field]: schema, ...CACHING }, { required: [field, "ttlMs", "cacheScope"] });
const FILE = object(
  { uri: STRING, digest: { type: "string", pattern: "^sha256:[0-9a-f]{64}$" }, size: INTEGER },
  { required: ["uri", "digest", "size"] },
);
export const skillEntry = (name) => ({
  uri: `skill://${name}/SKILL.md`,
  frontmatter: { name, description: `How to do ${name}: the short way` },
  resources: ["SKILL.md", "tips/first.md"].map((file) => ({
    uri: `skill://${name}/${file}`,
    digest: "sha256:12ab",
    size: 1,
  })),
});
export const example = (message) =>
  `\`\`\`json\n${JSON.stringify({ jsonrpc: "2.0", id: 1, ...message }, null, 2)}\n\`\`\``;

/** What the SDK's `ext/skills` implements. */
export const SKILLS_SPEC = spec({
  id: "io.modelcontextprotocol/skills",
  front: "declaredBy: server",
  server: object({ directoryRead: { type: "boolean" } }),
  blocks: {
    "type=Skill": object(
      {
        uri: STRING,
        frontmatter: { type: "object" },
        resources: { anyOf: [{ const: "dynamic" }, { type: "array", items: FILE }] },
      },
      { required: ["uri", "frontmatter", "resources"] },
    ),
    "params=skills/list": object({ cursor: STRING }),
    "result=skills/list": cached("skills", { type: "array", items: { $ref: "type:Skill" } }),
    "params=skills/get": BY_URI,
    "result=skills/get": cached("skill", { $ref: "type:Skill" }),
    "params=resources/directory/read when=directoryRead": BY_URI,
    "result=resources/directory/read": cached("resources", { type: "array", items: { $ref: "mcp:Resource" } }),
  },
  body: [
    example({ method: "skills/list", params: {} }),
    example({ result: { skills: [skillEntry("baking"), skillEntry("knitting")] } }),
  ].join("\n\n"),
});
