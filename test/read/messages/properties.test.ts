import fc from "fast-check";
import { expect, test } from "vitest";
import { MESSAGE_RECOGNISERS } from "../../../generator/read/messages/index.js";
import { extensionOf, fence, prose, read } from "../support.js";
import { call, linesOf, reply, table } from "./surface.js";

const runs = { seed: Number(process.env.EXTGEN_SEED ?? 7), numRuns: Number(process.env.FUZZ_RUNS ?? 60) };

/** The sections of one spec. The arguments change how it is written, and nothing that it specifies. */
function sections({ asList, titles, values: [a, b, c] }) {
  const rows = (header, items) =>
    asList ? `${items.map(([, item]) => `- ${item}\n`).join("")}\n` : table(header, ...items.map(([row]) => row));
  return [
    `Methods:\n\n${rows("Method | Direction", [
      ["´books/open´ | Client → Server", "´books/open´ (client → server)"],
      ["´books/ask´ | Server → Client", "´books/ask´ (server → client)"],
    ])}`,
    `${call("books/open", { id: a, rows: b })}\n${rows("Field | Type | Required", [
      ["´id´ | string | yes", "´id´ (string, required)"],
      ["´rows´ | integer | no", "´rows´ (integer, optional)"],
    ])}${reply({ total: c })}`,
    `Error codes:\n\n${rows("Code | Name", [["´4001´ | ´BookFull´", "´4001´ (´BookFull´)"]])}`,
    `Set ´page´.\n\n${call("tools/call", { name: "add", page: a, _meta: { "com.example/sum": b } })}${reply({ resultType: "quote", cents: c })}`,
    `Limits:\n\n${rows("Name | Value", [["´MAX_ROWS´ | ´10´", "´MAX_ROWS´: ´10´"]])}`,
    `A tool has a price in ´_meta.price´.\n\n${fence("json", { name: "add", inputSchema: {}, _meta: { price: a } })}`,
  ].map((text, index) => `## ${titles[index]}\n\n${text.replaceAll("´", "`")}\n`);
}

test("order, headings, notation and the values of examples change no declaration", async () => {
  const style = fc.record({
    asList: fc.boolean(),
    titles: fc.array(fc.constantFrom("Usage", "3.1 Details", "On the wire", "Errors", "协议"), {
      minLength: 6,
      maxLength: 6,
    }),
    values: fc.array(fc.constantFrom("a", "<id>", 1, null, true, [], {}), { minLength: 3, maxLength: 3 }),
  });
  const order = fc.shuffledSubarray([0, 1, 2, 3, 4, 5], { minLength: 6 });
  const property = fc.asyncProperty(style, order, async (how, indexes) => {
    const all = sections(how);
    expect(linesOf(await extensionOf(prose(indexes.map((index) => all[index]).join("")))).sort()).toEqual([
      "MAX_ROWS = 10",
      "books/ask from server",
      "books/open from client params { id: string, rows?: integer }",
      "error 4001 BookFull",
      "meta com.example/sum on params:tools/call",
      "meta price on tool",
      "params=tools/call { page?: any }",
      "result=tools/call quote",
    ]);
  });
  await fc.assert(property, runs);
});

test("any splice of the recognisers' examples is read, and each origin lies in the document", async () => {
  const pieces = MESSAGE_RECOGNISERS.flatMap(({ examples, counterexamples }) => [
    ...examples.map(([text]) => text),
    ...counterexamples,
  ])
    // The compiler has its own tests, and is slow to start.
    .filter((text) => !text.includes("```ts"));
  const junk = fc.constantFrom("", "`", "|", "\n", "{", "]", '"', "__proto__", "constructor", "-", "_meta", "→", ": ");
  const damaged = fc
    .tuple(fc.constantFrom(...pieces), fc.nat(150), fc.nat(4), junk)
    .map(([text, at, cut, insert]) => text.slice(0, at) + insert + text.slice(at + cut));
  const property = fc.asyncProperty(fc.array(damaged, { minLength: 1, maxLength: 6 }), async (parts) => {
    const text = prose(parts.join("\n\n"));
    const { extensions, findings } = await read(text);
    expect(extensions.length + findings.length).toBeGreaterThan(0);
    const declarations = extensions.flatMap((it) => [
      ...it.methods,
      ...it.meta,
      ...it.additions,
      ...it.errors,
      ...it.constants,
    ]);
    for (const { line, end } of declarations.flatMap(({ origins }) => origins)) {
      expect(line >= 1 && line <= end && end <= text.split("\n").length).toBe(true);
    }
  });
  await fc.assert(property, runs);
});
