import { once } from "node:events";
import { request } from "node:http";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { SkillsClient } from "@modelcontextprotocol/client/ext/skills";
import { describe, expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import * as extgen from "../../generator/index.js";
import { sandbox } from "../support/sandbox.js";
import { INTEGER, object, STRING, spec } from "../support/specs.js";
import { CLIENTS, connect, declaring } from "../templates/support/connect.js";
import { said } from "./support/run.js";
import { example, NOTES, NOTES_CALLS, notesSpec, SKILLS_SPEC, skillEntry, TASKS_SPEC } from "./support/specs.js";

async function start(text, config = {}) {
  const cwd = sandbox({ "specs/spec.md": text, "extgen.config.json": JSON.stringify({ test: config }) }).root;
  const mock = await extgen.mock({ cwd });
  onTestFinished(mock.close);
  const clientOf = (name, options) =>
    connect(CLIENTS[name](options), new StreamableHTTPClientTransport(new URL(mock.url)));
  return { ...mock, cwd, clientOf };
}

const ask = (client, method, params) => client.request({ method, params }, z.looseObject({}));

test.each([
  ["notes", notesSpec(), NOTES_CALLS],
  ["mandatory notes", notesSpec("fallback: reject"), NOTES_CALLS],
  ["tasks", TASKS_SPEC, [{ name: "start" }]],
  ["skills", SKILLS_SPEC, []],
])("the mock of %s passes the test, and every method is reached", async (_name, text, calls) => {
  const { url, cwd } = await start(text, { calls });
  const report = await extgen.test({ url, cwd });
  expect(said(report)).toEqual([]);
  expect(report).toMatchObject({ ok: true, checks: { unreached: 0 }, tested: [{ eras: ["legacy", "modern"] }] });
});

describe.each(["v2 legacy", "v2 modern"])("with a %s client", (name) => {
  test("the SDK's Skills client lists, gets and verifies", async () => {
    const mock = await start(SKILLS_SPEC);
    const client = new SkillsClient(await mock.clientOf(name));
    const { skills } = await client.list();
    expect(skills.map(({ frontmatter }) => frontmatter.name)).toEqual(["baking", "knitting"]);
    expect((await client.get(skills[1].uri)).skill).toEqual(skills[1]);
    expect(await client.read(skills[1])).toMatchObject({ verified: true, frontmatter: skills[1].frontmatter });
    expect(await client.read(skills[0], "tips/first.md")).toMatchObject({ verified: true });
    expect((await client.readDirectory("skill://baking")).resources).toHaveLength(1);
    expect(mock.findings).toEqual([]);
  });

  test("an entry that only another method's example shows can be asked for first", async () => {
    const get = [
      { method: "skills/get", params: { uri: "skill://baking/SKILL.md" } },
      { result: { skill: skillEntry("baking") } },
    ];
    const mock = await start([SKILLS_SPEC, ...get.map(example)].join("\n\n"));
    const { skill } = await new SkillsClient(await mock.clientOf(name)).get("skill://knitting/SKILL.md");
    expect(skill.frontmatter.name).toBe("knitting");
  });

  test("results look plausible, and are about what was asked for", async () => {
    const client = await (await start(TASKS_SPEC)).clientOf(
      "v2 legacy",
      declaring({ "io.modelcontextprotocol/tasks": {} }),
    );
    const task = await ask(client, "tasks/get", { taskId: "mine" });
    expect(task).toMatchObject({ taskId: "mine", status: "working", ttlMs: expect.any(Number) });
    expect(Date.parse(task.createdAt)).not.toBeNaN();
  });

  test("a client's mistakes are refused, and reported at the spec's line", async () => {
    const text = notesSpec();
    const mock = await start(text);
    const client = await mock.clientOf(name, declaring({ [NOTES]: {} }));
    await expect(ask(client, "notes/search", { query: "a", limit: "5" })).rejects.toMatchObject({ code: -32602 });
    await expect(ask(client, "notifications/notes/changed", { noteId: "n1" })).rejects.toThrow();
    await expect(ask(await mock.clientOf(name), "notes/search", { query: "a" })).rejects.toMatchObject({
      code: -32021,
    });
    expect(said(mock)).toEqual([
      'client-mistake params=notes/search: In the params of notes/search, /limit must be of type integer, but is "5".',
      "client-mistake notifications/notes/changed: Only a server sends notifications/notes/changed.",
      "client-mistake notes/search: notes/search needs a client that declares com.example/notes.",
    ]);
    expect(mock.findings[0].file).toBe("specs/spec.md");
    expect(text.split("\n")[mock.findings[0].line - 1]).toContain('"limit"');
  });

  test("a tool sends the spec's notifications, and listed items carry its _meta keys", async () => {
    const client = await (await start(notesSpec())).clientOf(name, declaring({ [NOTES]: { watching: true } }));
    const heard = new Promise((resolve) => Object.assign(client, { fallbackNotificationHandler: resolve }));
    expect((await client.listTools()).tools[0]._meta).toEqual({ "com.example/cost": expect.any(Number) });
    await client.callTool({ name: "notify" });
    expect(await heard).toMatchObject({
      method: "notifications/notes/changed",
      params: { noteId: expect.any(String) },
    });
  });
});

test("a request that comes again gets the spec's next example, and then stays at the last", async () => {
  const poll = (done) => [example({ method: "jobs/poll", params: { jobId: "a" } }), example({ result: { done } })];
  const blocks = { "params=jobs/poll": object({ jobId: STRING }), "result=jobs/poll": object({ done: INTEGER }) };
  const mock = await start(spec({ front: "declaredBy: server", blocks, body: [10, 100].flatMap(poll).join("\n\n") }));
  const client = await mock.clientOf("v2 legacy");
  const next = async () => (await ask(client, "jobs/poll", { jobId: "a" })).done;
  expect([await next(), await next(), await next()]).toEqual([10, 100, 100]);
});

test("invalid settings fail the handshake", async () => {
  const mock = await start(spec({ client: object({ limit: INTEGER }) }));
  await expect(mock.clientOf("v1", declaring({ "com.example/search": { limit: "5" } }))).rejects.toThrow(
    "/limit must be",
  );
});

test.each([
  [{}, 200],
  [{ origin: "http://localhost:5173" }, 200],
  [{ origin: "https://elsewhere.example" }, 403],
  [{ origin: "null" }, 403],
  [{ host: "elsewhere.example" }, 403],
  [{ "mcp-session-id": "unknown" }, 404],
])("answers a request with the headers %j with status %i", async (headers, status) => {
  const { url } = await start(notesSpec());
  const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params: { capabilities: {} } });
  const [response] = await once(request(url, { method: "POST", headers }).end(body), "response");
  expect([new URL(url).hostname, response.resume().statusCode]).toEqual(["127.0.0.1", status]);
});

test("says so if the port is taken", async () => {
  const { url, cwd } = await start(notesSpec());
  await expect(extgen.mock({ cwd, port: Number(new URL(url).port) })).rejects.toThrow("can't listen on port");
});
