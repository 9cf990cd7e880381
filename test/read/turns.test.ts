import { expect, test } from "vitest";
import { table } from "./messages/surface.js";
import { advertised, extensionOf, fence, ID, md, namesBySide, prose, read } from "./support.js";

const OF_SERVER = `## Negotiation\n\n${advertised("server", { max: 1 })}\n`;
const SPANISH =
  "Esta extensión permite que cada libro de cuentas quede abierto mientras dura una conversación, para que nadie más pueda cambiarlo hasta su cierre, según las reglas que siguen en este documento.\n\n";

test.each([
  [
    "the sentences that go on from a declaration",
    md`It is an entry of the client's ´capabilities.extensions´. It has two members. The boolean ´live´ must be true. ´desk´ names a desk.`,
    "live,desk / ",
  ],
  [
    "each clause of a sentence",
    md`## Negotiation\n\nA client declares the extension with ´live´, and the server lists it with ´max´.`,
    "live / max",
  ],
  [
    "an answer by a party that has no role",
    md`In ´capabilities.extensions´, a client sends ´{"live": true}´. Oak responds with ´{"max": 1}´.`,
    "live / max",
  ],
  [
    "the party that uses the same key",
    md`${OF_SERVER}A payer uses the same key in its capabilities, with ´rails´.`,
    "rails / max",
  ],
  [
    "a member with no quotes, beside that side's example",
    md`${OF_SERVER}## Books\n\nA server MAY advertise ´live: true´ in its capability object.`,
    " / live,max",
  ],
  [
    "tabs that have the sides for their titles",
    ["Client", "Server"]
      .map((side, index) => {
        const shown = { capabilities: { extensions: { [ID]: index === 0 ? { live: true } : { max: 1 } } } };
        return `<Tab title="${side}">\n${fence("json", JSON.stringify(shown))}\n</Tab>`;
      })
      .join("\n"),
    "live / max",
  ],
  [
    "a table that gives whole paths",
    md`## Negotiation\n\nThe server sends:\n\n${table("Path | Type", `´capabilities.extensions["${ID}"].max´ | integer`)}`,
    " / max",
  ],
  [
    "a fragment of `experimental`, which is no settings object itself",
    `## Negotiation\n\nThe server declares:\n\n${fence("json", JSON.stringify({ experimental: { [ID]: { max: 1 } } }))}`,
    " / max",
  ],
  [
    "an object with a flag of that name",
    `Server settings:\n\n${fence("json", '{ "experimental": true }')}`,
    " / experimental",
  ],
  [
    "an object after a sentence with no colon",
    md`A server lists it in ´capabilities.extensions´.\n\n${fence("json", '{ "max": 1 }')}`,
    " / max",
  ],
  [
    "an example, and not from a table under a bold line on another subject",
    md`${OF_SERVER}**Books**\n\n${table("Field | Type", "´max´ | integer", "´title´ | string")}`,
    " / max",
  ],
  [
    "no sentence on another protocol",
    md`## Negotiation\n\nA2A, in the server's ´capabilities.extensions´, with ´sealed: true´.`,
    " / ",
  ],
  [
    "a row with several names, under a column with no known title",
    md`## Server settings\n\n${table("Member | What it says", "´max´ | How many.", "´live´, ´warm´ and ´cold´ | Whether it is so.")}`,
    " / max,live,warm,cold",
  ],
  [
    "a capability that is called the client's",
    md`It is in ´server/discover´. They require the ´${ID}´ client capability with ´live: true´.`,
    "live / ",
  ],
  ["a pronoun", md`${OF_SERVER}Clients declare the same key. They may include ´hint´, a list.`, "hint / max"],
  [
    "lettered clauses",
    md`## Negotiation\n\nThe server lists the extension with:\n\n(a) ´venues´, a list; and\n\n(b) ´delay´, in minutes.\n\n´other´ is no part of it.`,
    " / venues,delay",
  ],
  [
    "a list of definitions",
    md`A server lists it in ´capabilities.extensions´. Its value has these members:\n\nmethod:\n: How.\n\nscopes:\n: Which.`,
    " / method,scopes",
  ],
  [
    "a list whose items go on after a comma",
    md`## Negotiation\n\nBoth sides give these fields:\n\n1. ´partner´, a name.\n2. ´levels´, a list.`,
    "partner,levels / partner,levels",
  ],
  [
    "a column for a side and one for a role",
    `## Settings\n\n${table("Setting | Client | Desk", "`v` | ✓ | ✓", "`max` | | ✓")}`,
    "v / v,max",
  ],
  [
    "the sentence after an example",
    `The client holds a book.\n\n${fence("json", { extensions: { [ID]: { max: 1 } } })}\nThat is the server's side.`,
    " / max",
  ],
  [
    "a transcript",
    `## Negotiation\n\n${fence("", `> initialize { extensions: { "${ID}": { live: true } } }\n< { extensions: { "${ID}": { max: 1 } } }`)}`,
    "live / max",
  ],
  ["the answer that has them", md`´server/discover´ carries the extension with ´max: 1´.`, " / max"],
  ["another script", md`${OF_SERVER}クライアントも同じキーを宣言し、´maxRows´ を入れます。`, "maxRows / max"],
  [
    "another language",
    md`${SPANISH}${OF_SERVER}El cliente declara la misma clave con el campo ´idiomas´.`,
    "idiomas / max",
  ],
  ["both, as a subject", md`Both capability objects include ´extensions["${ID}"] = {"v": 1}´.`, "v / v"],
  [
    "no value that follows a list",
    md`A server lists it in ´capabilities.extensions´, with a settings object whose ´forms´ is a list. ´notify´ MUST be among them.`,
    " / forms",
  ],
  [
    "nothing under a method that has the word in its name",
    `${OF_SERVER}\`desk/settings/set\` receives:\n\n${fence("json", { patch: {} })}`,
    " / max",
  ],
  [
    "nothing of another extension's",
    md`A server advertises ´org.sample/queue´ under ´capabilities.extensions´, with ´depth´.`,
    " / ",
  ],
  [
    "an offer to the other side",
    `Oak offers this to every server:\n\n${fence("json", { extensions: { [ID]: { live: true } } })}`,
    "live / ",
  ],
  ["no value", md`${OF_SERVER}Clients declare the same key. ´mode´ is ´day´ or ´week´.`, "mode / max"],
  [
    "nothing after a turn to a message",
    md`${OF_SERVER}Clients declare the same key. Then comes ´books/open´. ´name´ is a string.`,
    " / max",
  ],
  [
    "nothing in passing beside an example",
    md`${OF_SERVER}The server declares the extension. ´books´ are kept.`,
    " / max",
  ],
  [
    "nothing from the options of a server",
    `## Server options\n\n${table("Field | Type", "`capabilities.tools` | object", "`instructions` | string")}`,
    " / ",
  ],
])("settings are read from %s", async (_, body, expected) => {
  expect(await namesBySide(body)).toBe(expected);
  expect(await namesBySide(body.replace(/(?<=[."])extensions\b/g, "experimental"))).toBe(expected);
});

test("a name that only stands in a declaration is listed as a guess", async () => {
  const { unread } = await extensionOf(prose(md`${OF_SERVER}Clients declare the same key. ´mode´ is a word.`));
  expect(unread.map(({ reason }) => reason)).toEqual([
    expect.stringMatching(/^mode is read as a setting only because/),
  ]);
});

test.each([
  ["rust", `caps.experimental.insert(\n  "${ID}".into(),\n  json!({ "max": 1 }),\n);`],
  ["go", `const ExtLedger = "${ID}"\n\ncaps.Extensions[ExtLedger] = map[string]any{"max": 1}`],
  ["go", `ServerCapabilities{\n  Experimental: map[string]any{\n    "${ID}": map[string]any{"max": 1},\n  },\n}`],
  ["python", `KEY = "${ID}"\noptions(experimental_capabilities={KEY: {"max": 1}})`],
  ["js", `const KEY = "${ID}";\nconst capabilities = { extensions: { [KEY]: { max: 1 } } };`],
])("settings are read from a program in %s", async (language, program) => {
  expect(await namesBySide(`A server declares:\n\n${fence(language, program)}`)).toBe(" / max");
});

test("a program's `_meta` holds no settings", async () => {
  const program = `if (caps.extensions) result._meta["${ID}"] = { max: 1 };`;
  expect(await namesBySide(`A server declares:\n\n${fence("js", program)}`)).toBe(" / ");
});

test("an object whose keys can't be told is listed", async () => {
  const program = `options.Capabilities.Experimental["${ID}"] = new { max = 1 };`;
  const { unread } = await extensionOf(prose(`A server declares:\n\n${fence("csharp", program)}`));
  expect(unread.map(({ reason }) => reason)).toContainEqual(
    expect.stringMatching(/^The server declares the extension/),
  );
});

const MANY = Array.from({ length: 12 }, (_, index) => `operation${index}`);

test.each([
  ["a paragraph that it opens", md`´ledger/list´ is paginated, and returns books.`, ["ledger/list"]],
  ["parentheses behind its title", md`Closing (´ledger/close´) ends a book.`, ["ledger/close"]],
  ["what it does, with a vendor's prefix", md`´com.example/list´ returns the books.`, ["com.example/list"]],
  ["a lead to its parameters", md`The parameters of ´ledger/sum´ follow.`, ["ledger/sum"]],
  ["another language", md`${SPANISH}El cliente envía ´ledger/abrir´ primero.`, ["ledger/abrir"]],
  ["the core's namespace, with a sender", md`The client sends ´resources/readRange´.`, ["resources/readRange"]],
  ["a name with a word that looks ahead", md`The server sends ´ledger/planned´.`, ["ledger/planned"]],
  [
    "a long list under a stated namespace",
    md`The namespace is ´${ID}/´. Its methods are ${MANY.map((name) => `´${name}´`).join(", ")}.`,
    MANY.map((name) => `${ID}/${name}`),
  ],
  ["no options that were only considered", md`## Options considered\n\nThe ´ledger/open´ request.`, []],
])("methods are read from %s", async (_, body, expected) => {
  const { methods } = await extensionOf(prose(body));
  expect(methods.map(({ name }) => name).sort()).toEqual(expected.toSorted());
});

test.each([
  ["feedback", ["io.modelcontextprotocol/feedback"]],
  ["ui", []],
])("a proposal that only shows the official name %s", async (name, ids) => {
  const id = `io.modelcontextprotocol/${name}`;
  const text = md`# [Proposal] Rating results\n\nThe working name is ´${id}´.\n\n${fence("json", { extensions: { [id]: {} } })}`;
  expect((await read(text)).extensions.map(({ id }) => id)).toEqual(ids);
});

test("the identifier may stand only in a table of names, if the title has it", async () => {
  const names = table("Name | Value", "`_meta` key | `dev.oak/r2c`, written `<key>` below");
  const text = `# R2C standard\n\n${names}\n\nA server lists \`<key>\` in \`capabilities.extensions\`.`;
  expect((await read(text)).extensions.map(({ id }) => id)).toEqual(["dev.oak/r2c"]);
});

test("a method in an official namespace is listed if the extension is named for it", async () => {
  const { unread } = await extensionOf(prose("It finds them through `skills/search`.", "dev.oak/skill-selection"));
  expect(unread.map(({ reason }) => reason)).toContainEqual(expect.stringMatching(/^skills\/search looks like/));
});
