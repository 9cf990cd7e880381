import { expect, test } from "vitest";
import { diff, edit, fence, json, table } from "./support.js";

const breaking = async (before, after) =>
  (await diff(before, after)).filter(({ level }) => level === "breaking").map(({ rule }) => rule);

const BARE = 'A shelf has this form:\n{\n  "shelf": {\n    "floor": 2,\n    "wing": "east"\n  }\n}\nThat is all.';
const sketch = (required, optional) =>
  fence(`{\n  // Required fields\n${required.join("\n")}\n\n  // Optional fields\n${optional.join("\n")}\n}`, "jsonc");
const [CARD, DUE, NOTE] = ['  "card": "string",', '  "due": "string",', '  "note": "string",'];
const SIGNING = "Servers MUST sign each loan.";
const BRANCHES = "`branches` is keyed by the name of a branch.";

test.each([
  [
    "a new demand whose second clause has a condition",
    "requirement-added",
    SIGNING,
    `${SIGNING}\n\nA slip MUST have a \`serial\`, and desks MUST refuse it if its \`serial\` is spent.`,
  ],
  ["another type in JSON without a fence", "field-retyped", ...edit(BARE, '"east"', '{ "side": "east" }')],
  [
    "a key that moves under the comment on required fields",
    "field-made-required",
    sketch([CARD], [DUE, NOTE]),
    sketch([CARD, DUE], [NOTE]),
  ],
  [
    "another alternative in an example",
    "wire-name-changed",
    ...edit(fence('{ "cause": "lost" | "torn" | "late", "card": "c" }', "json"), "torn", "damaged"),
  ],
  [
    "another alternative within a string",
    "wire-name-changed",
    ...edit(json({ cause: "lost | torn | late", card: "c" }), "torn", "damaged"),
  ],
  [
    "another token in a list",
    "constant-changed",
    ...edit(json({ offers: ["late_fee", "home_delivery"] }), "late_fee", "late_fine"),
  ],
  [
    "another parameter in a path that a sample repeats",
    "wire-value-changed",
    ...edit(
      "Desks ask at `/loans?card_no`.\n\nThe SDK calls `/loans?card_no`. Its `card_no` is a string.",
      "at `/loans?card_no",
      "at `/loans?card",
    ),
  ],
  [
    "an order that is given up",
    "behaviour-changed",
    ...edit(
      "The `seal` covers the keys in sorted order, with the loans sorted.",
      "loans sorted",
      "loans just as they came",
    ),
  ],
  [
    "a case that a requirement loses",
    "behaviour-changed",
    ...edit(
      "Desks MUST refuse a loan if the card has lapsed or the reader owes a fine.",
      "the card has lapsed or ",
      "",
      "a fine.",
      "a fine. A card that has lapsed is fine too.",
    ),
  ],
  [
    "a limit that a plain sentence gains",
    "behaviour-changed",
    ...edit("`note` is a string that the reader chooses.", "a string", "a string of at most 80 characters"),
  ],
  [
    "a larger unit",
    "behaviour-changed",
    ...edit("`quota` is the size of the shelf in bytes.", "in bytes", "in megabytes"),
  ],
  [
    "a name that joins a list of required ones",
    "behaviour-changed",
    ...edit("Required: `card` (text), `due` (date).\n\nA loan may have a `note`.", "(text),", "(text), `note` (text),"),
  ],
  [
    "another value for what is left out",
    "wire-value-changed",
    ...edit("An absent `fine` is written as `null`.", "`null`", "an empty list"),
  ],
  [
    "a narrower default",
    "behaviour-changed",
    ...edit(
      "If `wing` is omitted, the search covers every floor of the building.",
      "every floor of the building",
      "only the reader's floor",
    ),
  ],
  [
    "a key that the values of a map share",
    "wire-name-changed",
    ...edit(`${BRANCHES}\n\n${json({ branches: { north: { hours: 8 }, south: { hours: 6 } } })}`, "hours", "open"),
  ],
  [
    "a media type that a sentence gives",
    "wire-value-changed",
    ...edit(`A card has the type \`text/x-card\`.\n\n${json({ mimeType: "text/x-card" })}`, "x-card", "x-slip"),
  ],
])("fails %s", async (_, rule, before, after) => {
  expect(await breaking(before, after)).toContain(rule);
});

test.each([
  ["another value in JSON without a fence", ...edit(BARE, ": 2", ": 3")],
  [
    "other keys in a map of unlike objects",
    ...edit(`${BRANCHES}\n\n${json({ branches: { north: { hours: 8 }, south: { lift: true } } })}`, "lift", "ramp"),
  ],
  ["other arguments under a compound key", ...edit(json({ on: "due", notice_args: { tone: 1 } }), "tone", "voice")],
  [
    "other samples in brackets",
    ...edit(
      `${table("Field | Use", "`desk_name` | A desk. It takes patterns (`Front`, `annex_*`).")}\n\n${json({ desk_name: "Front" })}`,
      "`Front`, `annex_*`",
      "`Back`, `cellar_*`",
    ),
  ],
  [
    "a sample file of another type",
    ...edit(
      `${json({ cover: 1, mimeType: "image/png" })}\n\n${fence("HTTP/1.1 200 OK\nContent-Type: image/png", "http")}`,
      "png",
      "webp",
    ),
  ],
  [
    "a title with another abbreviation",
    ...edit(
      "A desk keeps a Loan Status Record (LSR).\n\nDesks MUST sign the LSR with their `seal`.",
      "Status Record",
      "Status Sheet",
      "LSR",
      "LSS",
    ),
  ],
])("passes %s", async (_, before, after) => {
  expect(await breaking(before, after)).toEqual([]);
});

test("a requirement on a new name that nothing offers needs a review", async () => {
  const findings = await diff(SIGNING, `${SIGNING}\n\nThe \`serial\` of a slip MUST be unique.`);
  expect(findings.map(({ rule }) => rule)).toEqual(["requirement-reworded"]);
});
