import { expect, test } from "vitest";
import { diff, edit, fence, json, table } from "./support.js";

const row = (cells) => table("Field | Use", cells);
const call = (name, args) =>
  json({ method: "tools/call", params: { name, arguments: args, _meta: { "com.example/seal": "x" } } });
const FIELDS = table(
  "Field | Type | Required | Notes",
  "`sub` | string | Yes | Who it is. It MUST be stable.",
  "`exp` | integer | No | Until when.",
);

test.each([
  ["reflowing", "Hosts MUST send the\nfull list.", "Hosts MUST\nsend   the full list."],
  ["emphasis", "**Note:** Hosts MUST NOT wait.", "Note: *Hosts* **MUST** **NOT** wait."],
  ["a link", "Hosts MUST obey [the limits](#a).", "Hosts MUST obey the [limits](https://example.com)."],
  ["quote style", `The host's type MUST be "a".`, "The host’s type MUST be “a”."],
  ["quotes to backticks", 'It MUST be "a".', "It MUST be `a`."],
  ["backticks", "Task.id and Tasks MUST be a/b or null.", "`Task.id` and `Task`s `MUST` be `a`/`b` or `null`."],
  ["backticks on a word", "Hosts MUST send the cursor.", "Hosts MUST send the `cursor`."],
  ["spacing in code", 'It MUST be `{"a":1}`.', 'It MUST be `{ "a": 1 }`.'],
  ["synonyms", "Hosts MUST wait, and MUST NOT go.", "Hosts SHALL wait and SHALL NOT go"],
  ["number and articles", "Every host MUST check a `seal`.", "Hosts MUST check each `seal`."],
  ["capitals", "Hosts must wait.", "Hosts MUST wait."],
  ["a typo", "Hosts MUST recieve the `seal`.", "Hosts MUST receive the `seal`."],
  ["renumbering", "1. X MUST go, as in step 2.\n2. Y MUST stop.", "1. Y MUST stop.\n2. X MUST go, as in step 1."],
  ["moving", "# A\n\nX MUST go.\n\n# B\n\nY MUST stop.", "# B\n\nY MUST stop.\n\n## Later\n\n- X MUST go."],
  ["a list to sentences", "Hosts MUST:\n\n- Wait\n- Log", "Hosts MUST wait. Hosts MUST log."],
  [
    "splitting",
    "Hosts MUST check the `seal` and MUST log the `total`.",
    "Hosts MUST check the `seal`. Hosts MUST log the `total`.",
  ],
  [
    "splitting a predicate",
    "Hosts MUST send `seal` and `total`.",
    "Hosts MUST send `seal`. They MUST also send `total`.",
  ],
  [
    "splitting off advice",
    "Hosts MUST check the `seal` and SHOULD log it.",
    "Hosts MUST check the `seal`. They SHOULD log it.",
  ],
  [
    "a sentence to a list",
    "Hosts MUST send `seal`, `total` and `payer`.",
    "Hosts MUST send:\n\n- `seal`\n- `total`\n- `payer`",
  ],
  [
    "splitting off advice that has most of the words",
    "The `seal` MUST be signed and SHOULD name the card, the shelf and the day.",
    "The `seal` MUST be signed. The `seal` SHOULD name the card, the shelf and the day.",
  ],
  ["a limit of one implementation", ...edit("The reference server keeps at most 50 cards.", "50", "80")],
  ["a key that is a sample's ID", ...edit(json({ north: { shelfId: "north", size: 1 } }), "north", "south")],
  ["the passive", "The server MUST set the `seal`.", "The `seal` MUST be set by the server."],
  [
    "a clause moved to the front",
    "Hosts MUST send `done` when `total` is 0.",
    "When `total` is 0, hosts MUST send `done`.",
  ],
  ["the order of alternatives", "It MUST be `a` or `b`.", "It MUST be `b` or `a`."],
  ["another unit for one amount", "Hosts MUST answer within 60 seconds.", "Hosts MUST answer within 1 minute."],
  ["a number spelled out", "Hosts MUST retry 3 times.", "Hosts MUST retry three times."],
  ["a role's name", ...edit("The Borrower MUST pay. The server MUST NOT tell the Borrower.", "Borrower", "Reader")],
  [
    "a longer path",
    "A `card` has a `seal`. Hosts MUST check `seal`.",
    "A `card` has a `seal`. Hosts MUST check `card.seal`.",
  ],
  ["a file that moved", "A server MUST follow `schema.md`.", "A server MUST follow `docs/schema.md`."],
  ["a table's padding", row("`q` | It MUST be short"), row("`q`      |   It MUST be short")],
  [
    "a table to a list",
    FIELDS,
    "- `sub` (string, required): Who it is. It MUST be stable.\n- `exp` (integer, optional): Until when.",
  ],
  ["the order of rows", table("A | B", "`x` | One.", "`y` | Two."), table("A | B", "`y` | Two.", "`x` | One.")],
  [
    "the order of columns",
    table("Field | Type | Default", "`x` | integer | `5`"),
    table("Field | Default | Type", "`x` | `5` | integer"),
  ],
  ["a comment's place", fence("a: 1; // MUST be odd", "ts"), fence("/** MUST be odd. */\na: 1;", "ts")],
  ["a repeat", "X MUST go.", "X MUST go.\n\nX MUST go."],
  ["new and reworded advice", "Hosts SHOULD log it.", "Hosts SHOULD always log it. Apps MAY hide."],
  ["an advised amount", "Hosts SHOULD poll every 5 seconds.", "Hosts SHOULD poll every 10 seconds."],
  ["an example in advice", "It MAY be a tag, such as `en`.", "It MAY be a tag, such as `fr`."],
  ["an example in a MUST", "It MUST be a tag (e.g., `en`).", "It MUST be a tag (e.g., `fr`)."],
  [
    "a sentence that is an example",
    ...edit("For example, a `lookup_order` tool MAY take 5 seconds.", "lookup_order", "find_book", "5", "9"),
  ],
  ["a cross-reference", "It MUST be short (see `Limits`).", "It MUST be short (see `Bounds`)."],
  ["the gloss of an error code", row("-32001 | See `a`"), row("-32001 | See `b`")],
  ["a placeholder", ...edit("The URI is `card://<owner>/{name}`.", "owner", "holder", "name", "title")],
  ["a sample host", ...edit("Cards stand at `https://a.example/.well-known/card`.", "a.example", "cards.example.org")],
  ["a bare link", ...edit("The format is described at https://library.org/a.", "org/a", "org/b")],
  ["an estimate", ...edit("A `seal` is ~90 bytes.", "90", "120")],
  ["a helper's name", ...edit("Apps can call the `applyTheme` helper.", "applyTheme", "useTheme")],
  ["another tool in an example", call("delete_file", { path: "a" }), call("send_mail", { to: "b", copies: 2 })],
  ["sample values", json({ total: 5, payer: "ann", paid: true }), json({ total: 70, payer: "bob", paid: false })],
  ["the order of keys", json({ total: 5, payer: "ann" }), json({ payer: "ann", total: 5 })],
  ["a placeholder for a value", json({ total: 5, payer: "ann" }), json({ total: "<cents>", payer: "ann" })],
  [
    "a second example",
    json({ total: 5, payer: "ann" }),
    `${json({ total: 5, payer: "ann" })}\n\n${json({ total: 6 })}`,
  ],
  [
    "a table of samples",
    ...edit(
      `For example, a shop might have:\n\n${table("Scope | Use", "`read_orders` | Lists.")}`,
      "read_orders",
      "see_books",
    ),
  ],
  [
    "a program",
    ...edit(
      fence("const card = await client.readCard({ retries: 3 });", "ts"),
      "readCard",
      "getCard",
      "retries",
      "tries",
    ),
  ],
  ["a diagram", "Intro.", `Intro.\n\n${fence("flowchart TD\n  A[card/get] --> B", "mermaid")}`],
  [
    "a section that is now an introduction",
    ...edit("## Overview\n\nThe seal travels in the `Card-Seal` header.", "Overview", "Introduction"),
  ],
  [
    "a row about the proposal",
    table("Field | Value", "Status | Draft", "Sponsor | None"),
    table("Field | Value", "Status | Final"),
  ],
  [
    "a rejected design",
    ...edit(
      "## Alternatives considered\n\nServers MUST return `-32010` for `oldName`.",
      "-32010",
      "-32099",
      "oldName",
      "other",
    ),
  ],
  [
    "an example section",
    ...edit("## Example\n\nAnn calls `find_book`, which takes 3 seconds.", "find_book", "get_map", "3", "4"),
  ],
  [
    "the header of a proposal",
    ...edit(
      "# T\n\n- **Status**: Draft\n- **Created**: 2026-01-01\n- **Version**: 0.1\n- **PR**: #12",
      "Draft",
      "Final",
      "01-01",
      "02-03",
      "0.1",
      "0.2",
      "12",
      "13",
    ),
  ],
])("is silent on %s", async (_, before, after) => {
  expect(await diff(before, after)).toEqual([]);
  expect(await diff(after, before)).toEqual([]);
});

test("the schema of a tool that only illustrates may change", async () => {
  const tool = (name) => json({ name: "find_book", inputSchema: { type: "object", properties: { [name]: {} } } });
  expect(await diff(tool("title"), tool("author"))).toEqual([]);
});

test.each([
  [
    "an example that catches up with a table",
    ...edit(`${FIELDS}\n\n${json({ sub: "a", expiry: 1 })}`, "expiry", "exp"),
  ],
  ["an example's type that catches up", ...edit(`${FIELDS}\n\n${json({ sub: "a", exp: "soon" })}`, '"soon"', "5")],
  [
    "an example that leaves out an optional field",
    ...edit(`${FIELDS}\n\n${json({ exp: 1, sub: "a" })}`, '"exp": 1,', ""),
  ],
  [
    "an example that is cut short",
    json({ total: 5, payer: "ann", tip: 1 }),
    fence('{ "total": 5, "payer": "ann", ... }', "json"),
  ],
  [
    "a row for what a MUST required",
    ...edit(`A token MUST include \`aud\`.\n\n${FIELDS}`, "when. |", "when. |\n| `aud` | string | Yes | For whom. |"),
  ],
  ["a misspelt core method", ...edit("Servers MAY omit it from `resource/list`.", "resource/", "resources/")],
  [
    "a summary of what is required",
    "Hosts MUST check the `seal` of a card.",
    "Hosts MUST check the `seal` of a card.\n\n## Summary\n\nA card's `seal` MUST be checked.",
  ],
  [
    "a new optional method with duties",
    "Hosts MUST wait.",
    "Hosts MUST wait.\n\n## Renewal\n\nA server MAY offer `shelf/renew`. The result MUST include `dueAt`. Clients MUST NOT renew twice.",
  ],
  [
    "a feature's duty in another section",
    "Hosts MUST wait.\n\n## Security\n\nBe careful.",
    "A server MAY offer `shelf/renew` for renewals.\n\nHosts MUST wait.\n\n## Security\n\nBe careful. Servers MUST log renewals.",
  ],
  ["an optional member in a shorthand", ...edit("It holds at most 9 of `{ card, note? }`.", "note?", "note?, tag?")],
  [
    "the passive, where both nouns have duties",
    ...edit(
      "A receipt MUST name its server. A server MUST keep each receipt. A receipt MUST be signed by the server.",
      "A receipt MUST be signed by the server",
      "The server MUST sign a receipt",
    ),
  ],
  ["another word for the same end of a scale", ...edit("The hold with the lowest `rank` wins.", "lowest", "smallest")],
  ["a negation in other words", ...edit("Hosts MUST pass the card on unsigned.", "unsigned", "without signing it")],
  ["a better verb", "Hosts MUST show the card to the reader.", "Hosts MUST present the card to the reader."],
  [
    "a reason that is cut",
    "Hosts MUST check the `seal`, as readers do not look at it.",
    "Hosts MUST check the `seal`.",
  ],
  [
    "a member that a sentence calls optional",
    "A loan is `{ card }`.",
    "A loan is `{ card, note }`. `note` is optional.",
  ],
  ["a term with a new name", ...edit("Hosts MUST keep the slip. Servers MUST sign the slip.", "slip", "docket")],
  ["a field that becomes deprecated", FIELDS, FIELDS.replace("Until when.", "Deprecated. Until when.")],
  [
    "a plain sentence that is rebuilt",
    "The `key` is assigned by the desk when it issues the request.",
    "When the desk sends a request, it picks the `key`.",
  ],
  [
    "a MUST as the denial of its opposite",
    "Both stamps MUST share a colour.",
    "The two stamps MUST NOT differ in colour.",
  ],
  ["a reason that is added", ...edit("A `hint` is advice.", "advice", "advice, because only the desk knows its rules")],
  ["a gloss that is added", ...edit("Hosts MUST accept any key.", "key", "key (a brass one and a card alike)")],
  [
    "two MUSTs for one",
    "Hosts MUST stamp the cover and log the loan.",
    "Hosts MUST stamp the cover. Then they MUST log the loan.",
  ],
  [
    "a list that trails off",
    ...edit("A `fault` ends the loan (torn page, lost card, etc.).", "torn page, lost", "wet cover, late"),
  ],
  ["a list of examples", ...edit("Examples MAY include:\n\n- `late_note`\n- `lost_note`", "late_note", "due_note")],
  [
    "a sample key and its value",
    ...edit(json({ form: { token: "abc", page: 1 } }), '"token": "abc"', '"policy": "xyz"'),
  ],
  ["a call in a program", ...edit("A `desk.lend()` keeps its result.", "lend", "renew")],
  ["a versioned type's name", ...edit("It holds a `LoanSlipV1`.", "Slip", "Note")],
  ["the header of a proposal in a fence", fence("SEP: 1\nTitle: Loans\nStatus: Draft"), "- **Status**: Draft"],
  [
    "a table of keywords to a list",
    table("Field | Type | Requirement", "`kind` | string | MUST", "`note` | string | MAY"),
    "- `kind` (string): MUST\n- `note` (string): MAY",
  ],
  [
    "a table to a list that repeats its titles",
    FIELDS,
    "- `sub` (string). Required: Yes. Who it is. It MUST be stable.\n- `exp` (integer). Required: No. Until when.",
  ],
  [
    "an advised row under a lead that requires all",
    ...edit(
      `All of these are required:\n\n${table("Header | Level", "`Card-Seal` | MUST")}`,
      "MUST |",
      "MUST |\n| `Card-Note` | MAY |",
    ),
  ],
  [
    "a table that is silent on presence to a type",
    `## Server settings\n\n${table("Field | Type", "`floor` | string")}`,
    `## Server settings\n\n${fence("interface ServerSettings {\n  floor: string;\n}", "ts")}`,
  ],
  ["a measured share", ...edit("`squeeze` — It saves 86–96% of the text.", "86–96", "82–95")],
  ["a longer name for a type", ...edit("`list` — It gives `Offer[]`.", "Offer", "ShelfOffer")],
  ["a pattern of paths as a key", ...edit(json({ keep: { "/loans/*/id": true } }), "loans", "holds")],
  [
    "an exception for a negation",
    "Hosts MUST reject a `url` that is not absolute.",
    "Hosts MUST NOT accept a `url` unless it is absolute.",
  ],
  [
    "a paragraph of rationale",
    "Rationale: a `seal` keeps forgers away.",
    "Rationale: without a `seal`, any card is accepted.",
  ],
  ["an object in brackets", ...edit('A `scope` has any limits (`{"most": 100}`).', '"most": 100', '"days": 12')],
  ["some of the others", ...edit("Hosts MUST refuse any other scheme (including `ftp:`).", "ftp", "file")],
  ["a placeholder that comes to name its type", ...edit(json({ owner: "<who>" }), "who", "string")],
  [
    "a plain must that comes with a rewording",
    "It matches a `rule` and stays within its caps.",
    "It has to match a `rule` and stay within its caps.",
  ],
  ["a count of things", "There are 2 kinds of `card`.", "There are 3 kinds of `card`."],
  [
    "a table to a type",
    FIELDS,
    fence(
      "interface Token {\n  /** Who it is. It MUST be stable. */\n  sub: string;\n  /** Until when. */\n  exp?: number;\n}",
      "ts",
    ),
  ],
])("passes %s", async (_, before, after) => {
  expect((await diff(before, after)).filter(({ level }) => level === "breaking")).toEqual([]);
});
