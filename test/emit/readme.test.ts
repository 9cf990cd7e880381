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
