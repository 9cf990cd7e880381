// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings hold TypeScript
import { expect, test } from "vitest";
import { generate } from "../../generator/index.js";
import { fence, prose } from "../read/support.js";
import { repository } from "../support/sandbox.js";

const SPEC = prose(fence("ts", '{ method: "ledger/post", params: { pages: Partial<Tool>, ... } }'));
const SOURCE = [
  '/// <reference path="gone.ts" />',
  '/// <reference types="node" />',
  '/// <reference lib="dom" />',
  'import type { Tool, Missing } from "@modelcontextprotocol/core";',
  'import { type Page, MODES } from "./parts.js";',
  "export enum Code { Closed = -32010, Full }",
  "export const KEY = `${MODES[0]}/key`, WRONG: number = missing({ a: 1 }) + MODES, SUM = [1].map((n) => n * 2);",
  "export type Loop = Loop[keyof Loop];",
  "export interface PostRequest {",
  '  method: "ledger/post";',
  "  params: {",
  '    page: Page<Omit<Tool, "name">>;',
  "    mode: `is-${(typeof MODES)[number]}`;",
  '    others?: Map<string, Missing> | Tool["gone"] | typeof WRONG | typeof SUM;',
  "  };",
  "}",
].join("\n");
const PARTS =
  'export const MODES = ["fast", "full"] as const;\nexport interface Page<T> { items: T[]; sort?: keyof T }';
const FILES = { "specs/ledger.md": SPEC, "schema/schema.ts": SOURCE, "schema/parts.ts": PARTS };

test("the bundled part of the compiler reads what the whole of it reads", async () => {
  const box = repository(FILES);
  expect(box.extgen(["generate", "--name", "p", "--out", "bundled"]).status).toBe(0);
  await generate({ cwd: box.root, name: "p", out: "whole" });
  expect(box.read("bundled/extensions.json")).toContain("is-full");
  expect(box.read("bundled/extensions.json")).toBe(box.read("whole/extensions.json"));
});

test("a break in a file that the source imports fails", () => {
  const box = repository(FILES);
  box.write({ "schema/parts.ts": PARTS.replace(', "full"', "") });
  expect(box.extgen(["check"])).toMatchObject({ status: 1, stdout: expect.stringContaining("is-full") });
});
