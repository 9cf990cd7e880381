import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { HANDSHAKE_RECOGNISERS } from "../../generator/read/handshake/index.js";
import { CLAIM_FINDERS } from "../../generator/read/identifier/claims.js";
import { advertised, extensionOf, fence, ID, lineOf, md, outline, prose, read } from "./support.js";

const TABLE = md`| Field | Type | Required |\n|-|-|-|\n| ´mode´ | string | Yes |\n| ´limits.max´ | integer | Yes |`;
const EXPECTED = "mode: string, limits?: { max: integer }";

test.each(
  Object.entries({
    "a table": TABLE,
    "an HTML table": `<table>
  <thead><tr><th>Field</th><th>Type</th><th>Required</th></tr></thead>
  <tbody>
    <tr>
      <td><code>mode</code></td>
      <td>
        string
      </td>
      <td><b>Yes</b></td>
    </tr>

    <tr><td>limits.max<td>integer<td>&#x2713;
  </tbody>
</table>`,
    "field tags": `<ParamField
  path="mode"
  type="string"
  required={true}
>

- One way or another.

\`\`\`json
"fast"
\`\`\`
</ParamField>
<ResponseField name='limits' type="object" required={false}>
  Bounds.
  <Expandable title="properties">
    <ResponseField name="max" type="integer" required />
  </Expandable>
</ResponseField>
Nothing more.`,
    "a schema in YAML": fence(
      "yaml",
      "type: object\nrequired: [mode]\nproperties:\n  mode: { type: string }\n  limits:\n    required: [max]\n    properties:\n      max:\n        type: integer",
    ),
  }),
)("the same settings are read from %s", async (_, body) => {
  const text = prose(`## Client settings\n\n${body}`);
  const { client } = (await extensionOf(text)).settings;
  expect(outline(client)).toBe(EXPECTED);
  expect(Math.abs(client.locate("/properties/limits").line - lineOf(text, "limits"))).toBeLessThanOrEqual(1);
});

test("a field tag gives its description and default", async () => {
  const tag = '<ParamField body="unit" type="string" default="m">\n\n  What a depth is in.\n</ParamField>';
  expect((await extensionOf(prose(`## Client settings\n\n${tag}`))).settings.client.schema.properties).toEqual({
    unit: { type: "string", description: "What a depth is in.", default: "m" },
  });
});

describe("broken markup", () => {
  const types = (extension) => extension.types.map(({ name }) => name);
  const LATER = `\n\n## States\n\n${fence("ts", 'type State = "open";')}`;

  test.each([
    ["opening", `interface Loan { id: string }\n\`\`\`${LATER}`, ["State"]],
    ["closing", `\`\`\`ts\ninterface Loan {\n\n  id: string\n}\n\nA server MUST lend.${LATER}`, ["Loan", "State"]],
    ["last closing", "```ts\ninterface Loan { id: string }\n\n## Rules\n\nText.", ["Loan"]],
  ])("a fence without its %s line is reported, and what follows is read", async (_, body, names) => {
    const text = prose(body);
    const { extensions, findings } = await read(text);
    expect(findings).toMatchObject([{ rule: "ambiguous-document", line: lineOf(text, "```") }]);
    expect(types(extensions[0])).toEqual(names);
  });

  test("a fence of Markdown may show another fence", async () => {
    expect(types(await extensionOf(prose(fence("md", fence("ts", "type Shown = 1;")) + LATER)))).toEqual(["State"]);
  });

  test("a row with too many cells is reported if no union explains it", async () => {
    const text = prose(md`## Client settings\n\n${TABLE}\n| ´unit´ | string | in | Yes |`);
    expect((await read(text)).findings).toMatchObject([{ rule: "ambiguous-document", line: lineOf(text, "`unit`") }]);
  });
});

test("harmless edits leave the settings as they were", async () => {
  const heading = fc.constantFrom(
    "Client settings",
    "⚙️ Client settings",
    "3.1 Client configuration",
    "Client Settings {#client}",
    "Settings of the client",
  );
  const sentence = fc.constantFrom(
    "Future revisions may add more fields:",
    "A server ignores invalid settings. The fields are:",
    "The server returns an error if one is amiss.",
    "They are sent in `_meta` with each request.",
    "> **Note:** see the rationale.",
    "<!-- ## Server settings -->",
  );
  const example = fc.constantFrom(
    "",
    advertised("client", { mode: "a" }),
    advertised("client", {}),
    advertised("server", {}),
  );
  const edited = fc.tuple(heading, fc.array(sentence, { maxLength: 2 }), example);
  await fc.assert(
    fc.asyncProperty(edited, async ([title, sentences, shown]) => {
      const { settings } = await extensionOf(prose([`## ${title}`, ...sentences, TABLE, shown].join("\n\n")));
      expect(Object.values(settings).map(outline)).toEqual([EXPECTED, null]);
    }),
    { seed: 3, numRuns: Number(process.env.FUZZ_RUNS ?? 150) },
  );
});

test("no mix of the recognisers' examples, however mangled, crashes the reader or points outside its file", async () => {
  const pieces = [...HANDSHAKE_RECOGNISERS, ...CLAIM_FINDERS].flatMap(({ examples, counterexamples }) => [
    ...examples.map(([markdown]) => markdown),
    ...counterexamples,
  ]);
  const markup = [
    "<table><tr><td>",
    "</table>",
    '<ParamField path="a"',
    "</ParamField>",
    'import P from "./p.md"\n\n<P />',
    "[p](p.md)",
    "```yaml\n? [a]\n: *b",
  ];
  const junk = fc.constantFrom("", "\n", "```", "`", "|", "<", ">", '"', ":", "# ", "__proto__", "%", "(", ID);
  const cut = fc
    .tuple(fc.constantFrom(...pieces, ...markup), fc.nat(300), fc.nat(6), junk)
    .map(([text, at, length, inserted]) =>
      at > text.length ? text : text.slice(0, at) + inserted + text.slice(at + length),
    );
  const document = fc.array(cut, { maxLength: 8 }).map((parts) => parts.join("\n\n"));
  await fc.assert(
    fc.asyncProperty(document, document, fc.boolean(), async (body, page, hasHeader) => {
      const files = { "specs/ledger.md": hasHeader ? prose(body) : body, "specs/p.md": page };
      const { extensions, findings } = await read("", files);
      const places = extensions.flatMap((it) => [it, it.fallback, ...Object.values(it.settings), ...it.examples]);
      for (const { file, line } of [...findings, ...places.filter(Boolean)]) {
        expect(files[file].split("\n")[line - 1]).toBeDefined();
      }
    }),
    { seed: 4, numRuns: Number(process.env.FUZZ_RUNS ?? 150) },
  );
});
