// The plugins of this repository's own specs, against the SDK's implementations of the same extensions.
import { SkillsClient } from "@modelcontextprotocol/client/ext/skills";
import { TasksClientExtension } from "@modelcontextprotocol/client/ext/tasks";
import { McpServer } from "@modelcontextprotocol/server";
import { memorySkillFiles, SkillCatalog } from "@modelcontextprotocol/server/ext/skills";
import { InMemoryTaskStore, TasksExtension } from "@modelcontextprotocol/server/ext/tasks";
import { describe, expect, test } from "vitest";
import * as skills from "../../generated/extensions/skills.js";
import * as tasks from "../../generated/extensions/tasks.js";
import { CLIENTS, connect, INFO, inMemory, stateless } from "./support/connect.js";

const text = (text) => ({ content: [{ type: "text", text }] });
const requestedSchema = { type: "object", properties: { name: { type: "string" } } };
const QUESTION = { who: { method: "elicitation/create", params: { mode: "form", message: "Who?", requestedSchema } } };
const ANSWER = { who: { action: "accept", content: { name: "Ada" } } };
const capabilities = { elicitation: { form: {} } };

function ourTasksServer() {
  const store = new Map();
  const change = (taskId, fields) => void store.set(taskId, { ...store.get(taskId), ...fields });
  const plugin = tasks.server({
    settings: {},
    handlers: {
      "tasks/get": ({ taskId }) => store.get(taskId),
      "tasks/cancel": ({ taskId }) => change(taskId, { status: "cancelled" }) ?? {},
      "tasks/update": ({ taskId, inputResponses }) =>
        change(taskId, { status: "completed", result: text(inputResponses.who.content.name) }) ?? {},
    },
  });
  return () => {
    const server = new McpServer(INFO, { extensions: [plugin] });
    server.registerTool("greet", {}, () => {
      const now = new Date().toISOString();
      const task = { taskId: `t${store.size}`, status: "working", createdAt: now, lastUpdatedAt: now, ttlMs: null };
      change(task.taskId, { ...task, status: "input_required", inputRequests: QUESTION });
      return tasks.createResult("tools/call", "task", task);
    });
    return server;
  };
}

function officialTasksServer() {
  const store = new InMemoryTaskStore();
  const extension = new TasksExtension(store, { defaultTtlMs: null });
  return () => {
    const server = new McpServer(INFO, { extensions: [extension] });
    server.registerTool("quick", {}, () => text("done"));
    server.registerTool("greet", {}, async (ctx) => {
      const task = await extension.create(ctx);
      const handle = store.handle(task.taskId);
      handle.requireInput(QUESTION).then(({ who }) => handle.complete(text(who.content.name)), Boolean);
      return task;
    });
    return server;
  };
}

async function followTasks({ start, get, update, cancel }) {
  const [first, second] = [await start(), await start()];
  expect(await get(first)).toMatchObject({ status: "input_required", inputRequests: QUESTION });
  await update(first, ANSWER);
  await cancel(second);
  expect(await get(first)).toMatchObject({ status: "completed", result: text("Ada") });
  expect((await get(second)).status).toBe("cancelled");
}

// The SDK serves tasks in the modern era alone.
describe.each([
  ["memory", inMemory],
  ["HTTP", stateless],
])("Tasks on %s", (_name, transport) => {
  const open = async (extension, factory) =>
    connect(CLIENTS["v2 modern"]({ capabilities, extensions: [extension] }), await transport(factory));

  test("the generated client with the official server", async () => {
    const client = await open(tasks.client({ settings: {} }), officialTasksServer());
    expect(await tasks.call(client, "tools/call", { name: "quick" })).toMatchObject(text("done"));
    await followTasks({
      start: async () => (await tasks.call(client, "tools/call", { name: "greet" })).taskId,
      get: (taskId) => tasks.call(client, "tasks/get", { taskId }),
      update: (taskId, inputResponses) => tasks.call(client, "tasks/update", { taskId, inputResponses }),
      cancel: (taskId) => tasks.call(client, "tasks/cancel", { taskId }),
    });
  });

  test("the official client with the generated server", async () => {
    const official = new TasksClientExtension();
    await open(official, ourTasksServer());
    await followTasks({
      start: async () => (await official.callTool({ name: "greet" })).task.taskId,
      get: (taskId) => official.get(taskId),
      update: (taskId, inputResponses) => official.update(taskId, inputResponses),
      cancel: (taskId) => official.cancel(taskId),
    });
  });
});

describe.each(["v2 legacy", "v2 modern"])("Skills, %s", async (kind) => {
  const catalog = await SkillCatalog.load(
    memorySkillFiles({ "tidy/SKILL.md": "---\nname: tidy\ndescription: Tidies up.\n---\nTidy up.\n" }),
  );
  const [skill] = catalog.entries;
  const open = (plugin) =>
    connect(
      CLIENTS[kind](),
      inMemory(() => new McpServer(INFO, { extensions: [plugin] })),
    );

  test("the generated client with the official server", async () => {
    const client = await open(catalog);
    expect((await skills.call(client, "skills/list", {})).skills).toEqual([skill]);
    expect((await skills.call(client, "skills/get", { uri: skill.uri })).skill).toEqual(skill);
    expect((await skills.call(client, "resources/directory/read", { uri: "skill://tidy" })).resources).toHaveLength(1);
  });

  test("the official client, which declares nothing, with the generated server", async () => {
    const handlers = {
      "skills/list": ({ cursor }) => (cursor ? { skills: [skill] } : { skills: [], nextCursor: "next" }),
      "skills/get": () => ({ skill }),
    };
    const official = new SkillsClient(await open(skills.server({ settings: {}, handlers })));
    expect((await official.list()).skills).toEqual([skill]);
    expect((await official.get(skill.uri)).skill).toEqual(skill);
  });
});
