import { expect, test } from "vitest";
import { SAMPLE_SIGNS } from "../../../generator/gate/wording/samples/signs.js";
import { swapOf } from "../../../generator/gate/wording/samples/swap.js";
import { diffStatements } from "../../../generator/gate/wording/sentences/diff.js";
import { changedValues } from "../../../generator/gate/wording/sentences/values.js";
import { versionsOf } from "../../../generator/gate/wording/versions/versions.js";
import { diff, edit, fence, json, spec, table } from "./support.js";

async function swaps(before, after) {
  const { edits } = diffStatements(versionsOf(await spec(before), await spec(after)));
  return edits.flatMap((it) => changedValues(it).map((values) => swapOf(values, it)));
}

const UNRELATED = [
  "Each request first names the wood `oak` there.",
  "Each request then also names one wood `ash` there.",
];

test.each(SAMPLE_SIGNS)("$name", async ({ example, holds }) => {
  expect((await swaps(...example)).some(holds)).toBe(true);
  expect((await swaps(...UNRELATED)).map(holds)).toEqual([false]);
});

const breaking = async (before, after) =>
  (await diff(before, after)).filter(({ level }) => level === "breaking").map(({ rule }) => rule);

const MODES = "The modes are:\n\n- `fast`: It skips checks (default)\n- `safe`: It makes them";
const LEVELS = table("Level | Meaning", "info | For the record", "warning | Look at it");
const SLIP = { slip: { shelf: "A1", due_day: 3, kind: "hold" } };

test.each([
  [
    "the mark of the default moves to another item",
    "default-changed",
    ...edit(MODES, " (default)", "", "them", "them (default)"),
  ],
  [
    "the mark of the default moves within a cell",
    "default-changed",
    ...edit(
      table("Key | Values", "`by` | `desk`, the default, or `post`"),
      ", the default, or `post`",
      ", or `post`, the default",
    ),
  ],
  [
    "a default is another version",
    "wire-value-changed",
    ...edit("The dialect defaults to 2020-12.", "2020-12", "draft-07"),
  ],
  [
    "a tag gives another default in its label",
    "default-changed",
    ...edit(
      '<ResponseField name="live" type="boolean" post={["default: false"]}>\nOn.\n</ResponseField>',
      "false",
      "true",
    ),
  ],
  [
    "a name without backticks in a column of names is replaced",
    "wire-name-changed",
    ...edit(LEVELS, "warning", "warn"),
  ],
  [
    "a limit after a sign is lowered",
    "wire-value-changed",
    ...edit("It has `name` (≤256) and `city` (≤60).", "256", "100"),
  ],
  [
    "a template has another form",
    "wire-value-changed",
    ...edit("A loan is at `desk://loan/{id}`.\n\n```sh\nloan\n```", "//loan/", "//loans/"),
  ],
  [
    "a placeholder asks for another encoding",
    "wire-value-changed",
    ...edit("The seal is `SHA256:<base64>`.", "base64", "hex"),
  ],
  ["a version in an example moves on", "constant-changed", ...edit(json({ slipVersion: 2, card: "a" }), "2", "3")],
  [
    "a versioned kind is replaced",
    "constant-changed",
    ...edit(json({ slip_type: "loan.slip.v1" }), "loan.slip", "hold.slip"),
  ],
  [
    "a listed value that examples use too is replaced",
    "wire-value-changed",
    ...edit('Valid values are `"clerk"` and `"reader"`. For example, `["reader"]` is for one.', "reader", "patron"),
  ],
  [
    "a field is marked as required",
    "behaviour-changed",
    ...edit("It has `total`, an optional count.", "an optional count", "a count (required)"),
  ],
  [
    "a request without something new is refused",
    "behaviour-changed",
    "A desk polls.",
    "A desk polls. It repeats the card in a `Desk-Card` header; a poll without it is rejected.",
  ],
  [
    "an algorithm changes beside a word on SDKs",
    "behaviour-changed",
    ...edit("`seal` is a SHA-256, so any SDK has it.", "256", "512"),
  ],
  ["a key is renamed and its example stays", "wire-name-changed", ...edit(json(SLIP), "due_day", "deadline")],
  [
    "a key is restyled while its example shows another shelf",
    "wire-name-changed",
    ...edit(json(SLIP), "due_day", "dueDay", "A1", "B2"),
  ],
  [
    "a key and its value are replaced in a MUST",
    "requirement-literal-changed",
    ...edit("A desk MUST send `Authorization: Bearer`.", "Authorization: Bearer", "Desk-Key"),
  ],
  [
    "a status beside an error's name changes",
    "error-code-changed",
    ...edit("It answers `no_card` (404, if lost).", "404", "409"),
  ],
  [
    "one of two fields with a default gets another",
    "wire-value-changed",
    "Both `late` and `lost` default to `false`.",
    "`late` defaults to `false`, and `lost` defaults to `true`.",
  ],
  [
    "advice names another algorithm",
    "behaviour-changed",
    ...edit("A desk MAY send `seal`, the SHA-256 of it.", "256", "512"),
  ],
  [
    "a permission gains a limit",
    "behaviour-changed",
    ...edit("A result MAY hold many loans.", "many loans", "at most two loans; hosts reject more"),
  ],
  [
    "a list under the name of a map has another kind",
    "constant-changed",
    ...edit(json({ inputRequests: [{ type: "pin" }] }), "pin", "card"),
  ],
  [
    "a default and its alternative change places",
    "wire-value-changed",
    "It defaults to `desk`, and can be `post` for a post loan.",
    "It defaults to `post`, and can be `desk` for a desk loan.",
  ],
  [
    "the comment beside a key comes to require it",
    "field-made-required",
    ...edit(fence('{\n  "pin": 1 // optional\n}', "jsonc"), "optional", "required"),
  ],
  [
    "a request that lacks a new header is refused",
    "behaviour-changed",
    "A desk polls.",
    "A desk polls. A poll has `Desk-Card`; hosts refuse one that does not.",
  ],
  [
    "a field is restyled like a type",
    "wire-name-changed",
    ...edit("- `dueDay`: When.\n- `card`: Who.", "dueDay", "DueDay"),
  ],
  ["a bound is turned round", "behaviour-changed", ...edit("`days` MUST exceed 5.", "MUST", "MUST NOT")],
  [
    "a value between bars is replaced",
    "wire-value-changed",
    ...edit("A reference desk says (`oak` | `elm` | `fir`).", "elm", "ash"),
  ],
  ["a code of four digits changes", "error-code-changed", ...edit("A full desk gives error 4001.", "4001", "4002")],
  ["a status that is returned changes", "error-code-changed", ...edit("A desk returns 402 with a bill.", "402", "409")],
  [
    "a name joins those that are required",
    "behaviour-changed",
    ...edit("`pin` and `card` are required. It has `note`.", "`pin`", "`pin`, `note`"),
  ],
  [
    "the value of a vendor's key is replaced",
    "wire-value-changed",
    ...edit('Send `"com.example/cache": "stale"` with it.', "stale", "old"),
  ],
  [
    "a size that looks like a status is lowered",
    "wire-value-changed",
    ...edit("`data` has at most 256 KiB.", "256", "64"),
  ],
])("it fails when %s", async (_, rule, before, after) => {
  expect(await breaking(before, after)).toEqual([rule]);
});

const HEADERS = `Each is sent as \`Desk-Param-{name}\`.\n\n${fence("POST / HTTP/1.1\nDesk-Param-Wing: east", "http")}`;
const STEM = "A request MUST include these:\n\n";

test.each([
  ["tools in a story are replaced", ...edit("A desk that has `find_book` shows it.", "find_book", "get_card")],
  [
    "the samples in a bracket are replaced",
    ...edit("A thief could claim words (`oak`, `elm`).", "oak", "ash", "elm", "fir"),
  ],
  [
    "plain samples in a bracket are replaced",
    ...edit("A client lends things (old books, rare maps).", "old books, rare maps", "new films, big games"),
  ],
  [
    "a quotation is replaced",
    ...edit('When a user says "send it back", the client returns it.', "send it back", "take this one away"),
  ],
  [
    "samples after “like” are replaced",
    ...edit("A client needs things—like old books, or maps—to lend.", "old books", "new films"),
  ],
  [
    "a list that ends in others is replaced",
    ...edit("Requests work over pipes, sockets, or any similar channel.", "pipes, sockets", "radio links, cables"),
  ],
  [
    "a list of example names is replaced",
    ...edit("Example valid names:\n\n- `oakTop`\n- `elmTop`", "oakTop", "ashLeg"),
  ],
  ["a header that is made from a sample is replaced", ...edit(HEADERS, "Param-Wing", "Param-Floor")],
  [
    "an example shows other keys with other values",
    ...edit(json(SLIP), "A1", "B2", '"due_day": 3', '"wing": "east"', "hold", "swap"),
  ],
  [
    "a list of tokens is all new",
    ...edit(json({ keys: ["shoe_size", "hat_size"] }), "shoe_size", "home_town", "hat_size", "birth_year"),
  ],
  [
    "“not … other than” becomes “only”",
    "A desk MUST NOT fetch it from any server other than the issuer.",
    "A desk MUST fetch it only from the issuer.",
  ],
  [
    "“never” becomes a keyword",
    "It MUST answer in seconds, and never wait for the job.",
    "It MUST answer in seconds, and MUST NOT wait for the job.",
  ],
  [
    "“not … or” becomes “neither … nor”",
    "A desk must not accept or forward old cards.",
    "Old cards must be neither accepted nor forwarded by a desk.",
  ],
  [
    "a limit is put in other words",
    "`note` MUST be at most 80 characters.",
    "`note` MUST be no longer than 80 characters.",
  ],
  [
    "a clause goes before the keyword",
    "When a client hears from a server, the client MUST stop.",
    "A client that hears from a server MUST stop.",
  ],
  [
    "a table under a MUST becomes a type",
    STEM +
      table(
        "Name | Type | Required | Use",
        "`card` | string | yes | Who borrows",
        "`days` | integer | yes | How long",
        "`by` | string | yes | `desk` or `post`",
      ),
    STEM + fence('interface Loan {\n  card: string;\n  days: number;\n  by: "desk" | "post";\n}', "ts"),
  ],
  [
    "a file of the repository moves",
    ...edit(table("File | Use", "`docs/gate.md` | The gate"), "docs/gate", "docs/all/checks"),
  ],
  [
    "what must not be done is put in other words",
    "It MUST NOT hold a tool call or hook open waiting for a human.",
    "It MUST NOT keep a tool call or hook open while it waits for a human.",
  ],
  ["“at most” becomes “not exceed”", "A slip MUST be at most 64 KiB.", "A slip MUST NOT exceed 64 KiB."],
  [
    "“does not include” becomes “omits”",
    "Desks MUST accept requests that do not include it.",
    "Desks MUST accept requests that omit it.",
  ],
  [
    "“other” changes its place",
    "It MUST NOT go to any other user than the sender.",
    "It MUST NOT go to any user other than the sender.",
  ],
  [
    "values get backticks",
    "A desk MUST set the loan.slip.state to long-overdue.",
    "A desk MUST set `loan.slip.state` to `long-overdue`.",
  ],
  [
    "the header of a proposal gets its number",
    ...edit(`# Loans\n\n${table("Field | Value", "SEP Number | 0000")}`, "0000", "2481"),
  ],
  [
    "a type in a list gets a new name",
    ...edit("- `x2SlipReply`: The reply.\n- `card`: Who.", "x2SlipReply", "SlipAnswer"),
  ],
  [
    "a function has a new name",
    ...edit(`The \`drawSlip\` step is pure.\n\n${fence("drawSlip(loan) -> text")}`, "drawSlip", "printSlip"),
  ],
  [
    "the result of a formula has a new name",
    ...edit("Sign `to_sign = id || pin`, and send it.", "to_sign", "signed_text"),
  ],
  ["a folder moves", ...edit("The vectors are in `spec/vectors/v1/`.", "vectors/v1", "cases/loans")],
  ["an issue moves", ...edit("It is tracked in bookish/desk#12.", "bookish/desk", "library/front")],
  [
    "a preamble in a fence is updated",
    ...edit(fence("SEP: 2\nTitle: Loans\nStatus: Draft\nVersion 1.1"), "1.1", "1.2"),
  ],
  [
    "a host gives way to a sample",
    ...edit(fence("POST https://desk.host:3338/v1/lend"), "desk.host:3338", "desk.example.com"),
  ],
  [
    "two clauses change places with their keywords",
    "A desk MAY use them but MUST NOT require them.",
    "A desk MUST NOT require them, but MAY use them.",
  ],
  [
    "a limit is put another way",
    "`note` MUST NOT exceed 80 characters.",
    "`note` MUST NOT be longer than 80 characters.",
  ],
  [
    "an idiom stands for a word",
    "Desks MUST lend the books sequentially.",
    "Desks MUST lend the books one after another.",
  ],
  ["an opposite is denied", "`offset` is always non-negative.", "`offset` is never negative."],
  [
    "a setting that only a sentence gave is no longer read, but stays",
    "## Negotiation\n\nA server declares it with `max`.",
    "## Negotiation\n\n`max` is what a server declares it with.",
  ],
  [
    "most keys of a map are replaced",
    ...edit(json({ images: { oak: { url: "a" }, elm: { url: "b" } } }), "oak", "ash", "elm", "fir"),
  ],
  ["a measured figure changes", ...edit("Lending takes about 90 ms a book.", "90", "60")],
  ["a chain's number in an example changes", ...edit(json({ chains: { "0xa": { lends: true } } }), "0xa", "0x2105")],
  [
    "another extension leaves an example",
    ...[{ "org.sample/queue": {} }, {}].map((other) =>
      json({ capabilities: { extensions: { "com.example/a": {}, ...other } } }),
    ),
  ],
  ["a count is added that says more", "It has errors.", "It has errors. It has 1 error and 3 more errors."],
])("it passes when %s", async (_, before, after) => {
  expect(await breaking(before, after)).toEqual([]);
});

test("a doubtful sample gets a review", async () => {
  const levels = async (...texts) => (await diff(...texts)).map(({ level }) => level);
  expect(await levels(...edit("A request has `find_book`.", "find_book", "get_card"))).toEqual(["review"]);
  const alsoInPayload = `A request has it in \`slip.seal\`.\n\n${json({ input: { seal: 1 } })}`;
  expect(await levels(...edit(alsoInPayload, "seal", "proof"))).toEqual(["review"]);
});

test("a column may come to be called one of samples", async () => {
  const rows = table("Key | Value", "`wood` | `oak`, or `elm` (old)", "`days` | 14");
  expect(await diff(...edit(rows, "Value", "Example"))).toEqual([]);
});

test("a plain row stays when the names around it get backticks", async () => {
  const rows = table("Field | Type | Meaning", "card | string | Who.", "others |  | They are ignored.");
  expect(await breaking(...edit(`## Server settings\n\n${rows}`, "| card", "| `card`"))).toEqual([]);
});

const GRAMMAR = 'slip = "sref:" kind ":" id\nkind = 1*8ALPHA\nid = 20*128DIGIT';
const DIAGRAM = "sequenceDiagram\n  Desk->>Shelf: ask\n  Shelf-->>Desk: {loans, nextPollMs}\n  Desk->>Shelf: thank";
const levelsOf = async (before, after) => (await diff(before, after)).map(({ level }) => level);

test.each([
  ["a diagram is edited", ...edit(fence(DIAGRAM, "mermaid"), "nextPollMs", "waitMs")],
  ["a grammar is edited", ...edit(fence(GRAMMAR, "ebnf"), "20*", "24*")],
  ["one symbol in an example is replaced", ...edit(json({ network: "lightning", days: 2 }), "lightning", "thunder")],
  [
    "a word that opens a cell is replaced",
    ...edit(table("Header | Value", "`Desk-Wings` | Dash-separated list"), "Dash", "Slash"),
  ],
  [
    "the name of an error is replaced",
    ...edit("A late request is rejected with `InvalidParams`.", "Params", "Request"),
  ],
  [
    "a literal that looks like a placeholder is replaced",
    ...edit("A log MUST show `<redacted>`.", "<redacted>", "REDACTED"),
  ],
  [
    "an address in backticks moves",
    ...edit(
      "Its URI is https://github.com/desk/v1.\n\nIt is `https://github.com/desk/v1`.\n\n```sh\ncd desk\n```",
      "/desk/",
      "/shelf/",
    ),
  ],
  [
    "a word on what a party does is replaced",
    ...edit("Text is CommonMark; servers translate it.", "CommonMark", "Textile"),
  ],
  [
    "a type that the core protocol has too is edited",
    ...edit(
      fence('interface NumberSchema {\n  type: "number" | "integer";\n  title?: string;\n  minimum?: number;\n}', "ts"),
      ' | "integer"',
      "",
    ),
  ],
  ["an acronym gives way to another", ...edit("Apply NFC to the terms.", "NFC", "NFKC")],
  [
    "a path in an example changes",
    ...edit(fence('POST /api/lend HTTP/1.1\n\n{ "book": 1 }', "http"), "/api/lend", "/api/loans"),
  ],
])("it is not silent when %s", async (_, before, after) => {
  expect(await levelsOf(before, after)).toEqual(["review"]);
});

test.each([
  ["a diagram is deleted", `A desk asks.\n\n${fence(DIAGRAM, "mermaid")}`, "A desk asks."],
  ["a diagram's arrows are redrawn", ...edit(fence(DIAGRAM, "mermaid"), "->>", "-->")],
  ["a program is edited", ...edit(fence("desk = connect()\ndesk.ask()\ndesk.thank()", "python"), "ask", "lend")],
  [
    "an example shows several other values",
    ...edit(json({ network: "lightning", days: 2 }), "lightning", "thunder", "2", "3"),
  ],
  ["a test has another name", ...edit("`TestDesk_Lends` pins it.", "Lends", "Loans")],
  ["a tested version is newer", ...edit("It was last tried with `v2.1.285`.", "285", "291")],
  ["a sample after “say” is replaced", ...edit("A host gets, say, `oak`.", "oak", "elm")],
  ["samples after a bracket are replaced", ...edit("It has a size, e.g. `any` (for SVG), or `oak`.", "oak", "elm")],
])("it is silent when %s", async (_, before, after) => {
  expect(await levelsOf(before, after)).toEqual([]);
});

test.each([
  ["401 Unauthorized", "403 Forbidden", "error-code-changed"],
  ["UMA realm", "Bearer realm", "constant-changed"],
])("it fails when %s becomes %s in an HTTP example", async (from, to, rule) => {
  const reply = fence('HTTP/1.1 401 Unauthorized\nWWW-Authenticate: UMA realm="desk"\n\n{ "a": 1 }', "http");
  expect(await breaking(...edit(reply, from, to))).toEqual([rule]);
});
