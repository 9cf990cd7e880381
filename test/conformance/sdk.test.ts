import { expect, test } from "vitest";
import { statelessUrl } from "../templates/support/connect.js";
import { sdkCommand } from "./support/processes.js";
import { run, said } from "./support/run.js";
import { SDK_SERVERS } from "./support/sdk-servers.mjs";
import { SKILLS_SPEC, TASKS_SPEC } from "./support/specs.js";

const TRANSPORTS = {
  stdio: (name) => sdkCommand(name),
  HTTP: async (name) => statelessUrl(await SDK_SERVERS[name]()),
};

test.each(Object.keys(TRANSPORTS))("the SDK's tasks pass on %s, and every method is reached", async (transport) => {
  const testing = await run(await TRANSPORTS[transport]("tasks"), TASKS_SPEC, {
    calls: [{ name: "wait" }, { name: "finish" }],
  });
  expect(said(testing)).toEqual([]);
  expect(testing).toMatchObject({ checks: { unreached: 0 }, tested: [{ eras: ["modern"] }] });
});

test.each(Object.keys(TRANSPORTS))("the SDK's skills pass on %s, and every method is reached", async (transport) => {
  const testing = await run(await TRANSPORTS[transport]("skills"), SKILLS_SPEC);
  expect(said(testing)).toEqual([]);
  expect(testing).toMatchObject({ checks: { unreached: 0 }, tested: [{ eras: ["legacy", "modern"] }] });
});

test("without a call that makes a task, its methods are unreached, and the report says what to configure", async () => {
  const { findings, checks } = await run(await TRANSPORTS.HTTP("tasks"), TASKS_SPEC);
  expect(findings.map(({ rule, subject }) => `${rule} ${subject}`).sort()).toEqual(
    ["result=tools/call resultType=task", "tasks/cancel", "tasks/get", "tasks/update"].map((it) => `unreached ${it}`),
  );
  expect(findings[0].hint).toContain('"values": {"taskId":"…"}');
  expect(checks.failed).toBe(0);
});
