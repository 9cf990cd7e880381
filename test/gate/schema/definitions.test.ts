import { expect, test } from "vitest";
import { diffDefinitions } from "../../../generator/gate/schema/diff.js";
import { array, CORPUS, hasCorpus, integer, object, oracle, readJson, ref, shape, string, tagged } from "./support.js";

const types = ($defs: object) => shape({ $defs }, { definitions: true });

const users = (Task: object) => ({
  Alias: ref("Task"),
  Any: { oneOf: [ref("Task"), tagged("none")] },
  Detailed: { allOf: [ref("Task"), object({ log: string })] },
  List: object({ tasks: array(ref("Task")) }),
  Task,
});
const task = tagged("task", { id: string, parent: ref("Task") });
const tree = (name: string, more: object = {}) => ({ [name]: object({ kids: array(ref(name)), ...more }) });

test.each<[string, object, object, string[]]>([
  [
    "a retype",
    users(task),
    users(tagged("task", { id: integer, parent: ref("Task") })),
    ["type=Task field-retyped /id"],
  ],
  ["a removal", users(task), users(tagged("task", { parent: ref("Task") })), ["type=Task field-removed /id"]],
  ["a new demand", users(task), users({ ...task, required: ["kind", "id"] }), ["type=Task field-made-required /id"]],
  [
    "an addition",
    users(task),
    users(tagged("task", { id: string, parent: ref("Task"), ttl: integer })),
    ["type=Task optional-field-added /ttl"],
  ],
  [
    "a change that no rule names",
    users(task),
    users({ ...task, anyOf: [{ required: ["id"] }, { required: ["parent"] }] }),
    ["type=Task narrowed "],
  ],
  [
    "a shared list",
    { A: object({ s: ref("S") }), B: object({ s: { anyOf: [ref("S"), { type: "null" }] } }), S: { enum: ["a", "b"] } },
    { A: object({ s: ref("S") }), B: object({ s: { anyOf: [ref("S"), { type: "null" }] } }), S: { enum: ["a"] } },
    ["type=S enum-value-removed "],
  ],
  ["a type is renamed", { A: object({ b: ref("B") }), B: string }, { A: object({ b: ref("C") }), C: string }, []],
  ["an unused recursive type is renamed", tree("Folder"), tree("Directory"), []],
  [
    "a type is renamed and its default changed",
    tree("Folder", { n: { default: 1 } }),
    tree("Directory", { n: { default: 2 } }),
    ["type=Folder default-changed /n"],
  ],
  [
    "a used type is renamed and changed",
    { A: object({ b: ref("B") }), B: string },
    { A: object({ b: ref("C") }), C: integer },
    ["type=A field-retyped /b"],
  ],
  ["a type is inlined", { A: object({ b: ref("B") }), B: string }, { A: object({ b: string }) }, []],
  ["a type is extracted", { A: object({ b: string }) }, { A: object({ b: ref("B") }), B: string }, []],
  ["a type is added", { A: string }, { A: string, B: integer }, []],
  ["a type is gone", { A: string, B: integer }, { A: string }, ["type=B type-removed "]],
  [
    "an opaque base is swapped",
    { A: { allOf: [{ title: "Result" }, object()] } },
    { A: { allOf: [{ title: "Request" }, object()] } },
    ["type=A opaque-type-changed "],
  ],
  [
    "an opaque type gets its definition",
    { A: object({ b: { title: "B" } }) },
    { A: object({ b: ref("B") }), B: string },
    [],
  ],
  [
    "a type loses its definition",
    { A: object({ b: ref("B") }), B: string },
    { A: object({ b: { title: "B" } }) },
    ["type=B type-removed "],
  ],
])("%s", (_, before, after, expected) => {
  const findings = diffDefinitions(types(before), types(after));
  expect(findings.map(({ subject, rule, pointer }) => `${subject} ${rule} ${pointer}`)).toEqual(expected);
});

test.skipIf(!hasCorpus)("decides every change between two revisions of the core schema", () => {
  const files = ["2025-11-25", "2026-07-28"].map((date) => readJson(new URL(`core-schema/${date}.json`, CORPUS)));
  const findings = diffDefinitions(types(files[0].$defs), types(files[1].$defs));
  expect(findings.filter(({ rule }) => rule === "undecided")).toEqual([]);
  expect(findings).toContainEqual(
    expect.objectContaining({ subject: "type=Result", rule: "required-field-added", pointer: "/resultType" }),
  );
  for (const { subject, witness, fails } of findings.filter((finding) => finding.fails).slice(0, 25)) {
    const verdicts = files.map((file) => oracle({ ...file, ...ref(String(subject).replace("type=", "")) })(witness));
    expect(verdicts).toEqual([fails === "sender", fails === "reader"]);
  }
});
