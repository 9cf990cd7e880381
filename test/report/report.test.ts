import { createRequire } from "node:module";
import { Ajv2020 } from "ajv/dist/2020.js";
import fc from "fast-check";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { describe, expect, test } from "vitest";
import { waiverFor } from "../../generator/model/waiver.js";
import { FORMATS, formatReport } from "../../generator/report/report.js";
import reportSchema from "../../generator/report/report.schema.json";

const ID = "com.example/search";
const BREAK = {
  rule: "requirement-raised",
  level: "breaking",
  file: "specs/search.md",
  line: 14,
  id: ID,
  side: "client",
  pointer: "/formats",
  message: '"pdf" is no longer allowed in `formats`.',
  witness: { formats: ["pdf"] },
  fails: "sender",
  hint: 'Keep "pdf".',
};
const { witness, fails, hint, side, ...PLAIN } = BREAK;
const SAFE = { ...PLAIN, rule: "advice-changed", level: "safe", line: 3, message: "MAY became SHOULD." };
const REVIEW = { ...PLAIN, rule: "requirement-added", level: "review", line: 20, message: "New." };
const WAIVED = { ...PLAIN, rule: "requirement-inverted", line: 30, message: "Inverted.", waived: "Never shipped." };
const FULL = {
  command: "check",
  ok: false,
  findings: [SAFE, WAIVED, REVIEW, BREAK],
  summary: "1 compared",
  baseline: "main",
  policy: "new-identifier",
  extensions: [{ id: ID, status: "breaking", nextId: `${ID}-v2` }],
  semver: "major",
  notes: ["A note."],
  waivers: [waiverFor(BREAK)],
};
const WAIVER = `{ "id": "${ID}", "rule": "requirement-raised", "pointer": "/formats", "change": "${waiverFor(BREAK).change}", "reason": "" }`;

const OPTIONS = {
  color: false,
  version: "1.2.3",
  sourceLine: ({ line }) => (line === 14 ? '  "enum": ["md"]' : undefined),
};
const format = (name, report, options) => formatReport(report, name, { ...OPTIONS, ...options });
const only = (finding) => ({ command: "check", ok: false, summary: "1 compared", findings: [finding] });
const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];
const parseMarkdown = (text) => nodesOf(unified().use(remarkParse).use(remarkGfm).parse(text));

describe("text", () => {
  test("shows failures first, with the spec's line, the witness and the way out", async () => {
    expect(await format("text", FULL)).toBe(`specs/search.md:14  breaking  requirement-raised
  com.example/search (client): "pdf" is no longer allowed in \`formats\`.
  14 | "enum": ["md"]
  An existing client may send  {"formats":["pdf"]}
  Keep "pdf".

specs/search.md:20  review  requirement-added
  com.example/search: New.

specs/search.md:30  breaking (waived)  requirement-inverted  com.example/search: Inverted.
  Waived: Never shipped.

specs/search.md:3  safe  advice-changed  com.example/search: MAY became SHOULD.

To accept a break on purpose, run extgen accept --reason TEXT, or add it to "waivers" in extgen.config.json, with a reason:
  ${WAIVER}

A note.

Baseline: main
Policy: new-identifier
Package version step: major
check failed: 1 compared
`);
  });

  test("prints the count when there is nothing to report", async () => {
    expect(await format("text", { command: "lint", ok: true, findings: [], summary: "2 specs" })).toBe(
      "lint passed: 2 specs\n",
    );
  });

  test.each([
    [{ fails: "reader" }, "An existing server would refuse  {"],
    [{ side: undefined, subject: "params=a/b" }, "An existing peer may send  {"],
    [{ witness: null }, "may send  null"],
    [{ file: "https://example.com/mcp" }, "https://example.com/mcp  breaking"],
  ])("words %j", async (change, want) => {
    expect(await format("text", only({ ...BREAK, ...change }))).toContain(want);
  });

  test("colours only on request", async () => {
    expect(await format("text", FULL, { color: true })).toContain("\u001b[31mbreaking\u001b[0m");
  });
});

test("json is the report, and satisfies its published schema", async () => {
  const validate = new Ajv2020().compile(reportSchema);
  const printed = JSON.parse(await format("json", FULL));
  expect(printed).toEqual(FULL);
  expect(validate(printed)).toBe(true);
  expect(validate({ ...printed, findings: [{ rule: "x" }] })).toBe(false);
  expect(Object.keys(reportSchema.$defs.finding.properties)).toEqual(expect.arrayContaining(Object.keys(BREAK)));
});

describe("github", () => {
  const commands = async (report) =>
    (await format("github", report)).split("\n").filter((line) => line.startsWith("::"));
  const severities = async (report) => (await commands(report)).map((line) => line.split(" ")[0]);

  test("annotates each finding by its effect on the run", async () => {
    expect(await severities(FULL)).toEqual(["::error", "::warning", "::notice", "::notice"]);
    expect(await severities({ ...only(REVIEW), strict: true })).toEqual(["::error"]);
    expect((await commands(FULL))[0]).toContain(`%0A${WAIVER}`);
  });

  test("escapes properties and data by GitHub's rules", async () => {
    const finding = { ...REVIEW, file: "a,b:c%.md", message: "`load%,max` is\nnew." };
    expect(await commands(only(finding))).toEqual([
      "::warning file=a%2Cb%3Ac%25.md,line=20,title=requirement-added (review)::com.example/search: `load%25,max` is%0Anew.",
    ]);
  });
});

describe("markdown", () => {
  test("has a changelog's sections", async () => {
    const text = await format("markdown", FULL);
    expect(text.match(/^#+ .*/gm)).toEqual([
      "## extgen check failed",
      "### Breaking changes",
      "### Changes to review",
      "### Accepted changes",
      "### Compatible changes",
    ]);
    expect(text).toContain(`| \`${ID}\` | breaking | \`${ID}-v2\` |`);
    expect(text).toContain('An existing client may send `{"formats":["pdf"]}`.');
    expect(text).toContain(WAIVER);
  });

  test("counts the findings that would make it too long for GitHub", async () => {
    expect(await format("markdown", { ...FULL, findings: Array(205).fill(BREAK) })).toContain("And 5 more");
  });
});

test("sarif satisfies the SARIF 2.1.0 schema", async () => {
  // The schema is draft-04, which the Ajv 6 that comes with it reads.
  const require = createRequire(createRequire(import.meta.url).resolve("@microsoft/jest-sarif"));
  const ajv = new (require("ajv"))({ schemaId: "auto", format: "full", logger: false });
  ajv.addMetaSchema(require("ajv/lib/refs/json-schema-draft-04.json"));
  const validate = ajv.compile(require("./schemas/sarif-2.1.0-rtm.5.json"));

  const elsewhere = ["my specs/ü#1.md", "http://127.0.0.1:1/mcp", "../old/a.md"].map((file) => ({
    ...REVIEW,
    file,
  }));
  const log = JSON.parse(await format("sarif", { ...FULL, findings: [...FULL.findings, ...elsewhere] }));
  validate(log);
  expect(validate.errors).toBeNull();
  expect(validate({ ...log, runs: [{}] })).toBe(false);

  const [{ tool, results, invocations }] = log.runs;
  expect(tool.driver.rules.map(({ id }) => id).sort()).toEqual([REVIEW.rule, BREAK.rule]);
  expect(results.map(({ level, locations }) => [level, locations[0].physicalLocation.artifactLocation.uri])).toEqual([
    ["warning", "specs/search.md"],
    ["error", "specs/search.md"],
    ["warning", "my%20specs/%C3%BC%231.md"],
    ["warning", "extgen.config.json"],
    ["warning", "extgen.config.json"],
  ]);
  expect(results[3].message.text).toContain("http://127.0.0.1:1/mcp");
  expect(invocations).toEqual([{ executionSuccessful: true }]);

  const failed = JSON.parse(await format("sarif", only(BREAK), { couldNotRun: true }));
  expect(validate(failed)).toBe(true);
  expect(failed.runs[0]).not.toHaveProperty("results");
  expect(failed.runs[0].invocations).toMatchObject([
    { executionSuccessful: false, toolExecutionNotifications: [{}, {}] },
  ]);
});

test.each(FORMATS)("%s shows a finding's other places", async (name) => {
  for (const finding of [BREAK, ...(name === "sarif" ? [] : [SAFE])]) {
    const text = await format(name, only({ ...finding, also: [{ file: "schema/types.ts", line: 77 }] }));
    expect(text).toMatch(/schema\/types\.ts[^7]+77/);
  }
});

test("other places name each file once", async () => {
  const also = [
    { file: "a.md", line: 3 },
    { file: "b.ts", line: 7 },
    { file: "a.md", line: 9 },
  ];
  expect(await format("text", only({ ...BREAK, also }))).toContain("Also at a.md:3, 9; b.ts:7.");
});

test("findings that are waived for one reason give it once", async () => {
  const text = await format("text", { ...FULL, findings: [WAIVED, { ...WAIVED, line: 31 }] });
  expect(text).toMatch(/^specs\/search\.md:30 .+\nspecs\/search\.md:31 .+\n {2}Waived: Never shipped\.\n\n/);
});

describe("spec text stays text", () => {
  const pieces = [
    ...["\n", "\r", "\u2028", "\u0085", "\u001b[2J", "\u202e", " ", "a", "::error::", "##[error]", "%0A", "- ", "# "],
    ...[
      "|",
      "\\",
      "`",
      "```",
      "<b>",
      "<!--",
      "*",
      "_",
      "[a](b)",
      "![a](b)",
      "https://a.example",
      "www.a.example",
      "@a",
    ],
  ];
  const hostile = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 8 }).map((parts) => parts.join(""));
  const reportWith = (text) => ({
    ...only({ ...BREAK, file: text, id: text, subject: text, message: text, witness: text, hint: text }),
    baseline: text,
    notes: [text],
    waivers: [{ id: text, rule: BREAK.rule, pointer: text }],
  });
  const check = (assert) => fc.assert(fc.asyncProperty(hostile, assert), { seed: 1, numRuns: 150 });

  test.each(FORMATS)("%s holds no forged workflow command and no control character", (name) =>
    check(async (text) => {
      const output = await format(name, reportWith(text), { sourceLine: () => text });
      expect(output.match(/^\s*::/gm) ?? []).toHaveLength(name === "github" ? 1 : 0);
      expect(output.replaceAll("\n", "")).not.toMatch(/##\[|[\p{Cc}\u2028\u202e]/u);
    }),
  );

  test("json keeps it exactly", () =>
    check(async (text) => {
      expect(JSON.parse(await format("json", reportWith(text)))).toEqual(reportWith(text));
    }));

  test("markdown keeps its structure", async () => {
    const structure = async (text) =>
      parseMarkdown(await format("markdown", reportWith(`${text}a`)))
        .map(({ type }) => type)
        .filter((type) => type !== "text" && type !== "inlineCode");
    const want = await structure("");
    await check(async (text) => {
      expect(await structure(text)).toEqual(want);
    });
  });
});
