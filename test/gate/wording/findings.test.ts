import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readCatalogue } from "../../../generator/catalogue/open.js";
import { toStored } from "../../../generator/catalogue/store.js";
import { diffExtension } from "../../../generator/gate/extension.js";
import { countQuietLines } from "../../../generator/gate/wording/quiet-lines.js";
import { diff, edit, json, rules, spec, table } from "./support.js";

const ID = "org.library/lending";
const LENDING = readFileSync(new URL("fixtures/lending.md", import.meta.url), "utf8");
const lineOf = (text, part) => text.slice(0, text.indexOf(part)).split("\n").length;

function opened(format, stored) {
  const [extension] = readCatalogue(
    JSON.stringify({ format, extensions: [stored] }),
    { file: "extensions.json", line: 1 },
    "it",
  );
  return extension;
}

/** A package in which 0.1.0 recorded these sentences and nothing else. */
function format1(requirements) {
  const nothing = { title: null, stage: null, edition: null, icons: [], fallback: null, methods: [], messages: [] };
  return opened(1, { ...nothing, id: "com.example/a", settings: { client: null, server: null }, requirements });
}

test("a rename is one finding, which lists the sentences that echo it", async () => {
  const [before, after] = edit(LENDING, "maxLoans", "loanLimit");
  const findings = diffExtension(await spec(before, ID), await spec(after, ID));
  expect(findings).toMatchObject([{ rule: "field-renamed", line: lineOf(after, "`loanLimit`") }]);
  expect(findings[0].also).toContainEqual({ file: "specs/a.md", line: lineOf(after, "| `-32041`") });
  expect(findings[0].folded).toContainEqual({
    rule: "requirement-literal-changed",
    pointer: expect.stringMatching(/^\/requirements\//),
  });
});

test("a stored waiver may name a rename by a sentence in the rationale", async () => {
  const aside = "A client SHOULD send `max` with each request.";
  const [found] = await diff(...edit(`It has a \`max\`.\n\n## Rationale\n\n${aside}`, "`max`", "`top`"));
  expect(found.folded).toContainEqual({ rule: "requirement-literal-changed", pointer: "/requirements/0e9e2649" });
});

test("a second edit to a renamed field is a finding of its own", async () => {
  const text = `${table("Field | Use", "`seal` | A mark.")}\n\nHosts SHOULD check the \`seal\`.`;
  expect(await rules(...edit(text, "`seal`", "`stamp`", "SHOULD", "MUST"))).toEqual([
    "wire-name-changed",
    "requirement-raised",
  ]);
});

test("two limits are two findings", async () => {
  const text = "A page holds at most 100 hits. A lease lasts 5 minutes.";
  expect(await rules(...edit(text, "100", "50", "5 min", "9 min"))).toEqual([
    "wire-value-changed",
    "wire-value-changed",
  ]);
});

test("the text that nothing accounts for is one finding with all its lines", async () => {
  const text = "`hits` is sorted by score.\n\nIt is fast.\n\n`total` counts the matches.";
  expect(await diff(...edit(text, "score", "date", "matches", "pages", "fast", "quick"))).toMatchObject([
    { rule: "wire-text-changed", line: 1, also: [{ line: 5 }] },
  ]);
});

test("counts the changed lines that no finding is about", async () => {
  const [before, after] = edit(
    "It is fast.\n\nHosts SHOULD\nwait a while.\n\nThe end.",
    "fast",
    "quick",
    "SHOULD",
    "MUST",
    "end",
    "close",
  );
  const [old, now] = [await spec(before), await spec(after)];
  expect(countQuietLines(old, now, diffExtension(old, now))).toBe(2);
});

test("a successor may use its own identifier", async () => {
  const text = (id) => `Clients MUST declare \`${id}\` and set \`${id}/token\`.\n\n${json({ seal: { [id]: 1 } })}`;
  const [first, second] = await Promise.all(["com.example/a", "com.example/a-v2"].map((id) => spec(text(id), id)));
  expect(diffExtension(first, second)).toEqual([]);
});

test("a sentence has the pointer that stored waivers name, however it is styled", async () => {
  const [plain] = await diff(
    "A client SHOULD send `max` with each request.",
    "A client MUST send `max` with each request.",
  );
  const [moved] = await diff(
    "Intro.\n\nA client **SHOULD**\nsend max with each request.",
    "# Title\n\nA client SHALL send max with each request.",
  );
  expect(plain.pointer).toBe("/requirements/0e9e2649");
  expect(moved).toMatchObject({ file: "specs/a.md", line: 3, rule: "requirement-raised", pointer: plain.pointer });
});

test.each([
  ["nothing", "Lending", "Loans"],
  ["a header", "Library-Card", "Reader-Card"],
  ["an amount", "14 days", "7 days"],
  ["a unit", "in seconds", "in minutes"],
  ["a row", "| string | No |", "| integer | No |"],
  ["a keyword", "client SHOULD", "client MUST"],
])("a package shows what the document does when %s changes", async (_, from, to) => {
  const [before, after] = await Promise.all(edit(LENDING, from, to).map((text) => spec(text, ID)));
  const said = (findings) => findings.map(({ rule, pointer, message }) => ({ rule, pointer, message }));
  expect(said(diffExtension(opened(2, toStored(before)), after))).toEqual(said(diffExtension(before, after)));
});

test("against format 1, only the sentences that it recorded are compared", async () => {
  const text = `Hosts MUST send \`seal\`. A lease lasts 5 minutes.\n\n${json({ error: { code: -32010, message: "Gone" } })}\n\n## Alternatives\n\nHosts MUST pay.`;
  const before = format1(["Hosts MUST send `seal`.", '"Gone": -32010', "Hosts MUST pay."]);
  const rulesAfter = async (...replacements) =>
    diffExtension(before, await spec(edit(text, ...replacements)[1])).map(({ rule }) => rule);
  expect(await rulesAfter("5 minutes", "6 minutes")).toEqual([]);
  expect(await rulesAfter("`seal`", "`stamp`")).toEqual(["requirement-literal-changed"]);
  expect(await rulesAfter("-32010", "-32011")).toEqual(["error-code-changed"]);
});

test("finds the one raised keyword among shuffled and reflowed look-alikes", async () => {
  const sentence = (n, keyword) => `Hosts ${keyword} set \`field${n}\` in the reply.`;
  const numbers = Array.from({ length: 30 }, (_, n) => n);
  const shuffled = fc.shuffledSubarray(numbers, { minLength: numbers.length });
  const before = numbers.map((n) => sentence(n, "SHOULD")).join("\n\n");
  await fc.assert(
    fc.asyncProperty(
      shuffled,
      fc.constantFrom(...numbers),
      fc.constantFrom(" ", "\n"),
      async (order, raised, space) => {
        const after = order.map((n) => sentence(n, n === raised ? "**MUST**" : "SHOULD").replaceAll(" ", space));
        expect(await diff(before, after.join(" "))).toMatchObject([
          { rule: "requirement-raised", message: expect.stringContaining(`\`field${raised}\``) },
        ]);
      },
    ),
    { seed: 1, numRuns: 15 },
  );
});

test("a word that changes in a thousand sentences is one finding", async () => {
  const text = Array.from({ length: 1000 }, (_, n) => `Hosts MUST hold the \`key_${n}x\` field.`).join("\n\n");
  const findings = await diff(...edit(text, "hold", "store"));
  expect(findings).toMatchObject([{ rule: "requirement-reworded" }]);
  expect(findings[0].also).toHaveLength(999);
});

test("counts no line of a block that a finding is about", async () => {
  const text = table("Reason | Use", "`a` | One.", "`b` | Two.", "`c` | Three.");
  const [old, now] = await Promise.all(edit(text, "| `b` | Two. |\n", "").map((it) => spec(it)));
  expect(countQuietLines(old, now, diffExtension(old, now))).toBe(0);
});
