import { describe, expect, test } from "vitest";
import { experimentalNameProblem } from "../../generator/lint/experimental.js";
import { lint } from "../../generator/lint/lint.js";
import { LINT_RULES } from "../../generator/lint/rules/index.js";
import { readProject } from "../../generator/read/project.js";
import { memoryProject } from "../support/memory-project.js";
import { memoryTree } from "../support/memory-tree.js";

const FALLBACK = "## Fallback\n\nA server MUST answer other clients with text.";
const TERMS = "Version 1.0. A breaking change takes a new identifier.";
const OFFICIAL = "io.modelcontextprotocol/search";
const STABLE = "specification/stable/search/search.md";
const APACHE = "Apache License\n   Version 2.0, January 2004";
const FORMATS = { type: "object", required: ["formats"], properties: { formats: { type: "array" } } };

const block = (label, value) => `\`\`\`json ${label}\n${JSON.stringify(value, null, 1)}\n\`\`\`\n`;
const example = (settings) => block("", { capabilities: { extensions: { "com.example/search": settings } } });
const spec = ({ id = "com.example/search", stage = "", body = "", end = FALLBACK, terms = TERMS } = {}) =>
  `---\nextension: ${id}\n${stage && `stage: ${stage}\n`}---\n# Search\n\n${terms}\n\n${body}\n\n${end}\n`;
const one = (options, others = {}) => ({ "specs/search.md": spec(options), ...others });
const official = (others) => ({
  [STABLE]: spec({ id: OFFICIAL }),
  LICENSE: APACHE,
  "MAINTAINERS.md": "- A",
  "README.md": "Kept by the Search WG.",
  ...others,
});
const without = (files, name) => Object.fromEntries(Object.entries(files).filter(([path]) => path !== name));
const named = (name) => ({ "extgen.config.json": JSON.stringify({ package: { name } }) });
const settings = (schema) => one({ body: block("settings", { type: "object", ...schema }) });
const NOTICE = { "README.md": "Experimental. Kept by the Search Working Group." };
const REVISION = block("settings", {
  type: "object",
  required: ["revision"],
  properties: { revision: { const: "2" } },
});
/** Settings that a list describes one way, and a schema file another. */
const described = (presence, schema) => ({
  "specs/search.md": `# Search\n\nExtension identifier: \`com.example/search\`\n\n${TERMS}\n\n## Client settings\n
- \`formats\` (array, ${presence}): what it shows\n\n${FALLBACK}`,
  "specs/schema.json": JSON.stringify({ $defs: { SearchClientSettings: { ...FORMATS, ...schema } } }),
});

async function findingsOf(files, name) {
  const project = memoryProject(files, name);
  const reading = await readProject(project);
  expect(reading.extensions).not.toEqual([]);
  return lint(project, reading);
}

/** For each rule: the level, and a repository that draws this finding and no other. */
const FAULTS = {
  "reserved-prefix": [
    ["error", one({ id: "dev.mcp/search" })],
    ["error", one({ id: "org.ModelContextProtocol.labs/search" })],
    ["warning", one({ id: OFFICIAL }, { LICENSE: APACHE, "MAINTAINERS.md": "- A" })],
  ],
  "prefix-not-reversed-domain": [
    ["warning", one({ id: "acme/search" })],
    ["warning", one({ id: "example.com/search" })],
  ],
  "bcp14-missing": [["error", one({ end: "## Fallback\n\nA server must answer other clients with text." })]],
  "bcp14-malformed": [
    ["warning", one({ body: "Clients MUST not retry." })],
    ["warning", one({ body: "Clients MAY NOT retry." })],
  ],
  "fallback-undocumented": [["warning", one({ end: "Hits MUST be sorted." })]],
  "example-invalid": [
    ["error", one({ body: block("settings", FORMATS) + example({ formats: 1 }) })],
    ["error", one({ body: `${block("settings=client", FORMATS)}\nThe client sends:\n\n${example({})}` })],
  ],
  "settings-disagree": [
    ["warning", described("required", { required: [] })],
    ["warning", described("required", { properties: { formats: { type: "string" } } })],
  ],
  "settings-closed": [
    ["warning", settings({ additionalProperties: false })],
    ["warning", settings({ $ref: "#/$defs/A", $defs: { A: { allOf: [{ unevaluatedProperties: false }] } } })],
  ],
  "pattern-backtracking": [
    ["error", settings({ properties: { a: { pattern: "^(a+)+$" } } })],
    ["error", one({ body: block("params=search/x", { patternProperties: { "^(a|a)*$": true } }) })],
    ["warning", settings({ properties: { a: { pattern: "^((?!b)[ab]|b)*$" } } })],
  ],
  "icons-required": [
    ["error", settings({ required: ["icons"] })],
    ["error", settings({ properties: { requireIcons: { type: "boolean" } } })],
    ["error", one({ body: "Every tool MUST have an icon." })],
    ["error", one({ body: "Clients MUST render icons." })],
    ["error", one({ end: `${FALLBACK} It rejects a client that cannot display icons.` })],
  ],
  "official-license": [
    ["error", without(official(), "LICENSE")],
    ["error", official({ LICENSE: "MIT License" })],
  ],
  "official-maintainers": [["error", without(official(), "MAINTAINERS.md")]],
  "experimental-readme": [
    ["error", one({ stage: "experimental", body: "By the Search WG." })],
    [
      "error",
      one({ body: "By the Search WG." }, { "README.md": "# experimental-ext-search" }),
      "experimental-ext-search",
    ],
  ],
  "experimental-group": [["warning", one({ stage: "experimental" }, { "readme.md": "Experimental." })]],
  "experimental-package-name": [["error", one({ stage: "experimental" }, { ...NOTICE, ...named("@a/search") })]],
  "stage-mismatch": [["error", { [STABLE]: spec({ stage: "beta" }) }]],
  "stage-folder": [
    ["warning", { ...without(official(), STABLE), "specification/draft/search.md": spec({ id: OFFICIAL }) }],
    ["warning", { [STABLE]: spec(), "specification/alpha/b.md": spec({ id: "com.example/b" }) }],
  ],
  "stage-duplicated": [
    ["error", { "specs/stable/2026-07-28/a.md": spec(), "specs/beta/draft/a.md": spec() }],
    ["warning", { "specs/stable/2026-07-28/a.md": spec(), "specs/archived/2025-11-25/a.md": spec() }],
  ],
  "version-unstated": [["warning", one({ terms: "A breaking change takes a new identifier." })]],
  "compatibility-undocumented": [["warning", one({ terms: "**Version:** 1" })]],
  "official-group": [["warning", without(official(), "README.md")]],
  "beta-changelog": [["warning", one({ stage: "beta", body: REVISION })]],
};

// drift.test.ts has the rules about messages.
describe.each(LINT_RULES.filter(({ name }) => !/^messages?-/.test(name)))("$name", ({ name }) => {
  test.each(FAULTS[name])("case %# is a lone %s", async (level, files, repository) => {
    const findings = await findingsOf(files, repository);
    expect([...new Set(findings.map((finding) => `${finding.rule} ${finding.level}`))]).toEqual([`${name} ${level}`]);
  });
});

test.each([
  ["a plain spec", one()],
  ["an official repository", official()],
  ["a proposal", { "seps/1-search.md": spec({ id: OFFICIAL }), "extgen.config.json": '{"specs":["seps"]}' }],
  ["a description of an official extension", one({ id: OFFICIAL, body: "See https://modelcontextprotocol.io/x." })],
  ["a stage and a revision folder for terms", { "specs/stable/2026-07-28/a.md": spec({ terms: "" }) }],
  ["mcp as a later label", one({ id: "com.example.mcp/search" })],
  ["a country's domain", one({ id: "de.app/search" })],
  ["an experiment with its notices", one({ stage: "experimental" }, { ...NOTICE, ...named("experimental-search") })],
  ["a beta with a changelog", one({ stage: "beta", body: REVISION }, { "CHANGELOG.md": "2: new" })],
  ["an example of no side that suits one", one({ body: block("settings=client", FORMATS) + example({}) })],
  ["prose that agrees with the schema", described("required")],
  ["a map of settings", settings({ additionalProperties: { type: "string" } })],
  ["optional icons", settings({ required: ["lexicon"], properties: { icons: { type: "array" } } })],
  ["a duty of those that show icons", one({ body: "Clients that render icons MUST display icons for tools." })],
  ["care with icons", one({ body: "Clients MUST reject icons that are not PNG. They MUST work without icons." })],
  ["a ban on requiring icons", one({ body: "Servers MUST NOT reject a client without icons." })],
])("passes %s", async (_, files) => {
  expect(await findingsOf(files)).toEqual([]);
});

test("places a finding at the keyword that it is about", async () => {
  const files = settings({ properties: { a: { pattern: "^(a+)+$" } } });
  const [{ file, line, id, subject }] = await findingsOf(files);
  expect(files[file].split("\n")[line - 1]).toContain("(a+)+");
  expect({ id, subject }).toEqual({ id: "com.example/search", subject: "settings" });
});

test("reports a fault of the repository once", async () => {
  const second = { "specification/stable/b/b.md": spec({ id: "io.modelcontextprotocol/b" }) };
  expect(await findingsOf(without(official(second), "LICENSE"))).toHaveLength(1);
});

test("suggests an experimental name within the package's scope", () => {
  const extensions = [{ id: "com.example/a", stage: "experimental" }];
  expect(experimentalNameProblem(memoryTree({}), extensions, "@a/b")).toContain("@a/experimental-b");
  expect(experimentalNameProblem(memoryTree({}), extensions, "@a/b-experimental")).toBeUndefined();
  expect(experimentalNameProblem(memoryTree({}), [{ id: "com.example/a", stage: "beta" }], "b")).toBeUndefined();
});
