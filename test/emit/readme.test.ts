import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../support/sandbox.js";
import { sdkProject } from "../templates/support/specs.js";

const sections = readFileSync(path.join(ROOT, "generated/README.md"), "utf8").split(/^## /m);
const sectionOf = (id) => sections.find((section) => section.startsWith(`\`${id}\``));

test("the README names the whole surface", () => {
  const names = [
    "Money",
    "billing/pay",
    "com.example/budget",
    "quote",
    "BudgetExceeded",
    "RECEIPT_TYPE",
    "com.example/account",
  ];
  expect(names.filter((name) => !sectionOf("com.example/billing").includes(`\`${name}\``))).toEqual([]);
});

test.each(["billing", "search"])("its programs for %s compile, and talk to each other", (name) => {
  const [server, client] = sectionOf(`com.example/${name}`).match(/(?<=^```ts\n).*?(?=^```$)/gms);
  const project = sdkProject();
  project.link("mcp-extensions", path.join(ROOT, "generated"));
  expect(
    project.compile({ "server.ts": server, "client.ts": client }, "typescript", ["--types", "node", "--skipLibCheck"]),
  ).toBe("");
  expect(project.node("client.js")).toMatch(/^supported\n\{.*\}\n$/s);
});

test.each(["typescript", "typescript5"])(
  "a project that emits declarations can export what they return, in %s",
  async (compiler) => {
    const project = sdkProject();
    const read = (name) => [`specs/${name}.md`, readFileSync(path.join(ROOT, `specs/${name}.md`), "utf8")];
    await project.generate(Object.fromEntries(["billing", "account"].map(read)));
    const [server, client] = sectionOf("com.example/billing").match(/(?<=^```ts\n).*?(?=^```$)/gms);
    const more = `import * as billing from "mcp-extensions/billing";
    import { checkExtension } from "mcp-extensions";
    export const checked = [billing.checkMeta({}, "com.example/price"), checkExtension({}, billing.id)];
    export const { call, getMeta, errors, Money } = billing;
    export const list = (client: billing.ClientLike) => billing.call(client, "billing/receipts", {});`;
    const files = { "server.ts": server, "client.ts": client, "more.ts": more };
    expect(project.compile(files, compiler, ["--types", "node", "--skipLibCheck", "--declaration"])).toBe("");
  },
);
