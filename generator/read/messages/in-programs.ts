import { hasVendorPrefix } from "../../core/meta.js";
import { isMethodShaped } from "../../core/methods.js";
import { spanAt } from "../../model/place.js";
import { constantIn } from "../examples/programs.js";
import type { Fact } from "../facts.js";
import { type Block, isBlock, linesOf, sentencesOrRows } from "../markdown/outline.js";
import type { Sentence } from "../markdown/sentences.js";
import { wordsOf } from "../prose/names.js";
import { isSpecifying } from "../prose/statements.js";
import { LONGEST_CLUE } from "../prose/text.js";
import type { Recogniser } from "../recogniser.js";

/** How a program in any language reads a key. */
const LOOK_UP = /\b_?meta(?: or \{\}\))?\??(?:\.?\[|\.get\()["']([^"'\s]{1,200})["']/;
/** How a program handles or sends a message, as in `setRequestHandler("a/b"` or `send_notification("a/b"`. */
const CALL = /\b(?:set|on|send|add)_?(?:request|notification|method)(?:_?handler)?\(["']([^"'\s]{1,200})["']/i;
/** How Python builds or types one, as in `method="a/b"` or `method: Literal["a/b"]`. */
const AS_MEMBER = /\bmethod(?:=|: Literal\[)["']([^"'\s]{1,200})["']/;

/** Methods and `_meta` keys that only a program, or a table of its constants, spells out. */
export const namedInPrograms: Recogniser = {
  name: "named-in-programs",
  yields: ["method", "meta"],
  recognise: ({ outline: { file, blocks } }) =>
    blocks.flatMap(linesIn).flatMap(({ text, line }) => factsIn(text.slice(0, LONGEST_CLUE), { file, line })),
  examples: [
    ['```go\nconst MetaSum = "com.example/sum"\n```', "meta com.example/sum evidence=used"],
    ['```python\nsum = ctx.meta.get("com.example/sum")\n```', "meta com.example/sum evidence=shown"],
    ['| Name | Value |\n|-|-|\n| `OPEN_METHOD` | `"books/open"` |', "method books/open evidence=used"],
    ['```js\nserver.setRequestHandler("books/open", open);\n```', "method books/open evidence=used"],
    ['```python\nclass Open(Request):\n    method: Literal["books/open"]\n```', "method books/open evidence=used"],
  ],
  counterexamples: ['```go\nconst BookPath = "books/open"\n```', '```python\nname = meta["title"]\n```'],
};

function linesIn(block: Block): Sentence[] {
  const lines = isBlock(block, "code") ? linesOf(block) : isBlock(block, "table") ? sentencesOrRows(block, " = ") : [];
  const withSlash = lines.filter(({ text }) => text.includes("/"));
  return withSlash.length > 0 && isSpecifying(block) ? withSlash : [];
}

function factsIn(text: string, place: { file: string; line: number }): Fact[] {
  const seen = { span: spanAt(place), authority: "example" } as const;
  const [, read = ""] = LOOK_UP.exec(text) ?? [];
  if (hasVendorPrefix(read)) return [{ kind: "meta", key: read, evidence: "shown", on: [], ...seen }];
  const [, called = ""] = CALL.exec(text) ?? AS_MEMBER.exec(text) ?? [];
  if (isMethodShaped(called)) return [{ kind: "method", name: called, evidence: "used", ...seen }];
  // In a table, the name and its value stand in code spans.
  const [constant, name] = constantIn(text.replaceAll("`", ""));
  const words = wordsOf(constant);
  if (words.includes("meta") && hasVendorPrefix(name))
    return [{ kind: "meta", key: name, evidence: "used", on: [], ...seen }];
  return words.includes("method") && isMethodShaped(name) ? [{ kind: "method", name, evidence: "used", ...seen }] : [];
}
