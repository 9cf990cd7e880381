import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { diffRequirements } from "../../../generator/gate/wording/diff.js";
import { REQUIREMENT_RULES } from "../../../generator/gate/wording/rules/index.js";
import { parseMarkdown } from "../../../generator/read/markdown/parse.js";
import { readRequirements } from "../../../generator/read/wording/requirements.js";

const spec = (text, id = "com.example/a") => ({
  id,
  file: "spec.md",
  line: 1,
  types: [],
  requirements: readRequirements(parseMarkdown(text, "spec.md")),
});
const diff = (before, after) => diffRequirements(spec(before), spec(after));
const rules = (before, after) => diff(before, after).map(({ rule }) => rule);
const row = (cells) => `| Field | Use |\n|---|---|\n| ${cells} |`;
const code = (line) => `\`\`\`ts\n${line}\n\`\`\``;

const EDITS = {
  "requirement-raised": [
    ["Hosts SHOULD wait.", "Hosts MUST wait."],
    ["Hosts MAY log the token.", "Hosts MUST NOT log a token."],
    ["Hosts SHOULD NOT retry.", "Hosts SHALL NOT retry."],
    ["- `q` (OPTIONAL): the query", "- `q` (REQUIRED): the query"],
    [row("`q` | OPTIONAL"), row("`q` | REQUIRED")],
    ["Hosts SHOULD:\n\n- wait", "Hosts MUST:\n\n- wait"],
    ["Hosts MUST:\n\n- wait\n\nHosts SHOULD:\n\n- log\n- go", "Hosts MUST:\n\n- wait\n- log\n\nHosts SHOULD:\n\n- go"],
    ["Hosts MUST wait and MAY log.", "Hosts MUST wait and MUST log."],
    ["A MUST go. B MAY go.", "B MUST go. A MUST go."],
    ["It SHOULD be set.\n\nIt SHOULD be set.", "It SHOULD be set.\n\nIt MUST be set."],
  ],
  "requirement-inverted": [
    ["Hosts MUST retry.", "Hosts MUST NOT retry."],
    ["Hosts MUST retry.", "Hosts **MUST** never retry."],
    ["Hosts SHOULD NOT retry.", "Hosts SHOULD retry."],
    ["Retrying is RECOMMENDED.", "Retrying is NOT RECOMMENDED."],
  ],
  "error-code-changed": [
    ["Servers MUST return `-32003`.", "Servers MUST return -32021."],
    [
      "Servers MUST return `-32003` (Missing Capability) for it.",
      "Servers MUST return `-32602` (Invalid params) for it.",
    ],
    ["Servers SHOULD answer 401 Unauthorized in this case.", "Servers SHOULD answer 403 Forbidden in this case."],
    [row("-32001 | Expired"), row("-32004 | Expired")],
    ["- Unknown task: `-32001`", "- Unknown task: `-32602`"],
  ],
  "requirement-literal-changed": [
    ["It MUST be `text/html`.", "It MUST be `text/html;profile=app`."],
    ['It MUST be "a/b".', 'It MUST be "a/b;v=2".'],
    ['It MUST be `"1"`.', "It MUST be `1`."],
    ["Parts MUST be joined by `,`.", "Parts MUST be joined by `:`."],
    ["It MUST be `ttl`.", "It MUST be `TTL`."],
    ['It MUST be "dark".', 'It MUST be "dim".'],
    ["Clients SHOULD honour pollSeconds.", "Clients SHOULD honour pollMs."],
    ['It MUST be `["a"]`.', 'It MUST be `["a", "b"]`.'],
    ["It MUST be `>= 0`.", "It MUST be `> 0`."],
    ["It MUST start with `ui://`.", "It MUST start with `app://`."],
    ["Hosts MUST map `a` to `b`.", "Hosts MUST map `b` to `a`."],
    ["Hosts MUST answer within 30 seconds.", "Hosts MUST answer within 5 seconds."],
    ["It MUST be one of:\n\n- `a`\n- `b`", "It MUST be one of:\n\n- `a`\n- `c`"],
    [code('kind: string; // MUST be "a"'), code('kind: string; // MUST be "b"')],
    [
      "When the task ends, the server MUST set `status` to `done` in its reply.",
      "Once the task ends, the server MUST set `status` to `finished` in its reply.",
    ],
  ],
  "requirement-weakened": [
    ["Hosts MUST wait.", "Hosts SHOULD wait."],
    ["Hosts MUST NOT retry.", "Hosts MAY retry."],
    ["The field is REQUIRED.", "The field is NOT REQUIRED."],
  ],
  "requirement-reworded": [
    ["Hosts MUST sort hits by score.", "Hosts MUST sort hits by score, then by date."],
    ["Hosts MUST accept an empty list.", "Hosts MUST NOT reject an empty list."],
    ["Hosts SHOULD cache each result.", "Hosts MUST cache each signed result."],
    ["It MUST be `a` or `b`.", "It MUST be `a`, `c` or `b`."],
    ["It MUST be `a` or `b`.", "It MUST be `b` or `a`."],
    ["It MUST be a tag (e.g., `en`).", "It MUST be a tag (e.g., `fr`)."],
    ["It MUST be short (see `Limits`).", "It MUST be short (see `Bounds`)."],
    ["It MUST follow RFC 7231.", "It MUST follow RFC 9110."],
  ],
  "requirement-added": [
    ["Hosts MUST wait.", "Hosts MUST wait. Every token SHALL expire."],
    ["Hosts must wait.", "Hosts MUST wait."],
    ["Hosts MUST:\n\n- wait", "Hosts MUST:\n\n- wait\n- log"],
  ],
  "requirement-removed": [["Hosts MUST wait. Tokens MUST expire.", "Hosts MUST wait."]],
  "advice-changed": [["Hosts MAY wait.", "Hosts SHOULD wait."]],
};

describe.each(REQUIREMENT_RULES)("$name", ({ name }) => {
  test.each(EDITS[name])("%j → %j", (before, after) => {
    expect(rules(before, after)).toEqual([name]);
    expect(rules(after, after)).toEqual([]);
  });
});

test.each([
  ["reflowing", "Hosts MUST send the\nfull list.", "Hosts MUST\nsend   the full list."],
  ["emphasis", "**Note:** Hosts MUST NOT wait.", "Note: *Hosts* **MUST** **NOT** wait."],
  ["a link", "Hosts MUST obey [the limits](#a).", "Hosts MUST obey the [limits](https://example.com)."],
  ["quote style", `The host's type MUST be "a".`, "The host’s type MUST be “a”."],
  ["quotes to backticks", 'It MUST be "a".', "It MUST be `a`."],
  ["backticks", "Task.id and Tasks MUST be a/b or null.", "`Task.id` and `Task`s `MUST` be `a`/`b` or `null`."],
  ["spacing in code", 'It MUST be `{"a":1}`.', 'It MUST be `{ "a": 1 }`.'],
  ["synonyms", "Hosts MUST wait, and MUST NOT go.", "Hosts SHALL wait and SHALL NOT go"],
  ["renumbering", "1. A MUST go, as in step 2.\n2. B MUST stop.", "1. B MUST stop.\n2. A MUST go, as in step 1."],
  ["moving", "# A\n\nA MUST go.\n\n# B\n\nB MUST stop.", "# B\n\nB MUST stop.\n\n## Later\n\n- A MUST go."],
  ["a list to sentences", "Hosts MUST:\n\n- Wait\n- Log", "Hosts MUST wait. Hosts MUST log."],
  ["a table's padding", row("`q` | It MUST be short"), row("`q`      |   It MUST be short")],
  ["a comment's place", code("a: 1; // MUST be odd"), code("/** MUST be odd. */\na: 1;")],
  ["a repeat", "A MUST go.", "A MUST go.\n\nA MUST go."],
  ["new and reworded advice", "Hosts SHOULD log it.", "Hosts SHOULD always log it. Apps MAY hide."],
  ["an advised amount", "Hosts SHOULD poll every 5 seconds.", "Hosts SHOULD poll every 10 seconds."],
  ["an example in advice", "It MAY be a tag, such as `en`.", "It MAY be a tag, such as `fr`."],
  ["the gloss of an error code", row("-32001 | See `a`"), row("-32001 | See `b`")],
])("is silent on %s", (_, before, after) => {
  expect(diff(before, after)).toEqual([]);
  expect(diff(after, before)).toEqual([]);
});

test("lets a successor use its own identifier", () => {
  const text = (id) => `Clients MUST declare \`${id}\` and set \`${id}/token\`.`;
  const [first, second] = ["com.example/a", "com.example/a-v2"].map((id) => spec(text(id), id));
  expect(diffRequirements(first, second)).toEqual([]);
});

test("places a finding in the new document, with a pointer that outlasts restyling", () => {
  const [plain] = diff("Hosts SHOULD wait.", "Hosts MUST wait.");
  const [moved] = diff("Intro.\n\nHosts **SHOULD**\nwait.", "# Title\n\nHosts SHALL wait.");
  const [other] = diff("Apps SHOULD wait.", "Apps MUST wait.");
  expect(moved).toMatchObject({
    id: "com.example/a",
    file: "spec.md",
    line: 3,
    level: "breaking",
    pointer: plain.pointer,
  });
  expect(plain.pointer).toMatch(/^\/requirements\/[0-9a-f]{8}$/);
  expect(other.pointer).not.toBe(plain.pointer);
});

test("finds the one raised keyword among shuffled and reflowed look-alikes", () => {
  const sentence = (n, keyword) => `Hosts ${keyword} set \`field${n}\` in the reply.`;
  const numbers = Array.from({ length: 30 }, (_, n) => n);
  const shuffled = fc.shuffledSubarray(numbers, { minLength: numbers.length });
  fc.assert(
    fc.property(shuffled, fc.constantFrom(...numbers), fc.constantFrom(" ", "\n"), (order, raised, space) => {
      const before = numbers.map((n) => sentence(n, "SHOULD")).join("\n\n");
      const after = order
        .map((n) => sentence(n, n === raised ? "**MUST**" : "SHOULD").replaceAll(" ", space))
        .join(" ");
      expect(diff(before, after)).toMatchObject([
        { rule: "requirement-raised", message: expect.stringContaining(`\`field${raised}\``) },
      ]);
    }),
    { seed: 1, numRuns: 25 },
  );
});

test("pairs thousands of reworded sentences with their own originals", () => {
  const version = (verb) => ({
    ...spec(""),
    requirements: Array.from({ length: 5000 }, (_, n) => ({
      text: `Hosts MUST ${verb} the \`key${n}\` field.`,
      line: n + 1,
    })),
  });
  const findings = diffRequirements(version("keep"), version("store"));
  expect(findings).toHaveLength(5000);
  expect(findings.every(({ rule }) => rule === "requirement-reworded")).toBe(true);
});
