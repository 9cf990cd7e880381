import fc from "fast-check";
import { expect, test } from "vitest";
import { spec } from "../gate/wording/support.js";

const read = async (text) => (await spec(text)).requirements;
const fence = (code) => `\`\`\`ts\n${code}\n\`\`\``;

test.each([
  ["only sentences with a keyword", "It is fast. Hosts MUST wait. They may not.", ["Hosts MUST wait."]],
  ["without emphasis or link targets", "Hosts **MUST** use [`a`](#a)\nat _once_.", ["Hosts MUST use `a` at once."]],
  [
    "past abbreviations",
    "Hosts MUST cap it, e.g. at ten, etc. and stop.",
    ["Hosts MUST cap it, e.g. at ten, etc. and stop."],
  ],
  ["past a stop in code", "Hosts MUST send `a. b` now.", ["Hosts MUST send `a. b` now."]],
  ["not from a name", "The state is `AUTH_REQUIRED` or X-MAY-RETRY.", []],
  ["not from the boilerplate", 'The key words "MUST" and "MAY" are to be interpreted as in BCP 14.', []],
  ["not from a comment", "<!-- Hosts MUST wait. -->\n\nText <!-- It MUST go. --> here.", []],
  [
    "from call-outs",
    "> [!NOTE]\n> Hosts MUST wait.\n\n:::note\nApps MAY go.\n:::",
    ["Hosts MUST wait.", "Apps MAY go."],
  ],
  ["a stem with its items", "Hosts MUST:\n\n1. wait\n2. retry", ["Hosts MUST: wait", "Hosts MUST: retry"]],
  ["a subject with its items", "Hosts:\n\n- MUST wait\n- are fast", ["Hosts: MUST wait"]],
  ["nested stems", "Hosts MUST:\n\n- check:\n  - size", ["Hosts MUST: check:", "Hosts MUST: check: size"]],
  [
    "a whole sentence as a stem",
    "It MUST be one of:\n\n- `a`\n- Apps MAY add more",
    ["It MUST be one of:", "It MUST be one of: `a`", "Apps MAY add more"],
  ],
  ["not the examples of a stem", "It MUST be short, for example:\n\n- `a`", ["It MUST be short, for example:"]],
  [
    "cells with their row",
    "| Field | Client | Notes |\n|-|-|-|\n| `q` | REQUIRED | Text. It MUST be short. |\n| `n` | | A count |",
    ["`q` (Client): REQUIRED", "`q`: It MUST be short."],
  ],
  ["rows that assign error codes", "| Code | When |\n|-|-|\n| -32001 | Expired |", ["-32001 — Expired"]],
  ["a trailing comment with its field", fence('a: "x"; // MUST be "x"\nb: 1; // A count'), ['`a`: MUST be "x"']],
  [
    "a wrapped doc comment",
    fence("/**\n * The delay. Hosts SHOULD\n * wait this long.\n *\n * - MAY be zero\n */\ndelay?: number;"),
    ["Hosts SHOULD wait this long.", "`delay`: MAY be zero"],
  ],
  ["the value that it leads into", `The type MUST be:\n\n${fence("text/x-card")}`, ["The type MUST be: `text/x-card`"]],
  [
    "the error that it leads into",
    `Servers MUST answer:\n\n${fence('{ "error": { "code": -32001, "message": "No" } }')}`,
    ["Servers MUST answer: error code `-32001`"],
  ],
  ["not a sample value", `It MUST be short, for example:\n\n${fence("abc")}`, ["It MUST be short, for example:"]],
  ["not from strings in code", fence('const a = "https://x // MUST";\nlog("You MUST wait");'), []],
])("reads %s", async (_, text, want) => {
  expect((await read(text)).map(({ text }) => text)).toEqual(want);
});

test("gives each sentence the line where it starts", async () => {
  const text = `---\na: b\n---\nIntro. A MUST\nwait.\nB MUST go.\n\n${fence("x;\n// C MUST stop.")}\n\n- one\n- D MAY run`;
  expect((await read(text)).map(({ line }) => line)).toEqual([4, 6, 10, 14]);
});

test("reads any mix of Markdown without failing, on lines that exist", async () => {
  const pieces = [
    "MUST",
    "MAY:",
    " ",
    "\n",
    "\n\n",
    "- ",
    "|",
    "|-|",
    "```",
    "`",
    "//",
    "/*",
    "*/",
    ".",
    '"',
    "a",
    "> ",
    "#",
  ];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 40 }).map((parts) => parts.join(""));
  await fc.assert(
    fc.asyncProperty(text, async (text) =>
      (await read(text)).every(({ line }) => line >= 1 && line <= text.split("\n").length),
    ),
    { seed: 1, numRuns: 300 },
  );
});
