import { EXTENSION_MAP } from "../../core/capabilities.js";
import { constantIn } from "../examples/programs.js";
import { isBlock, linesOf } from "../markdown/outline.js";
import type { Sentence } from "../markdown/sentences.js";
import { phraseOf, shareOfName } from "../prose/names.js";
import { LONGEST_CLUE } from "../prose/text.js";
import { EXTENSION, IDENTIFIER } from "../words/identifier.js";
import { type Claim, type ClaimFinder, isOfAnother } from "./claim.js";
import { isIdentifierShaped, mayBeIdentifier } from "./shape.js";

const LOOK_UP = new RegExp(String.raw`\b${EXTENSION_MAP}\??(?:\.?\[|\.get\()["']([^"'\s]{1,200})["']`, "i");

/** A guide shows such a constant too, so it is no more than a mention. */
export const inConstants: ClaimFinder = {
  name: "in-constants",
  find: (blocks) => blocks.flatMap((block) => (isBlock(block, "code") ? linesOf(block).flatMap(claimIn) : [])),
  examples: [
    ['```ts\nexport const EXTENSION_ID = "com.example/ledger";\n```', "mention com.example/ledger"],
    ['```js\nconst ledger = caps.extensions?.["com.example/ledger"];\n```', "mention com.example/ledger"],
    ["```python\nLEDGER_ID: str = 'com.example/ledger'\n```", "mention com.example/ledger"],
    ['```go\nconst ExtensionName string = "com.example/ledger"\n```', "mention com.example/ledger"],
  ],
  counterexamples: [
    '```ts\nconst EXTENSION_META_KEY = "com.example/entry";\n```',
    '```ts\nconst MODEL_ID = "com.example/large";\n```',
    '```ts\nconst EXTENSION_TYPE = "text/csv";\n```',
  ],
};

function claimIn({ text, line }: Sentence): Claim[] {
  const [, key = ""] = LOOK_UP.exec(text.slice(0, LONGEST_CLUE)) ?? [];
  if (mayBeIdentifier(key)) return [{ id: key, line, kind: "mention", isKey: true }];
  const [name, id] = constantIn(text);
  if (!isIdentifierShaped(id)) return [];
  const words = phraseOf(name);
  const isNamedSo =
    EXTENSION.areIn(words) || /^ext\b/.test(words) || (IDENTIFIER.close(words) && shareOfName(id, name) === 1);
  return isNamedSo && !isOfAnother(words) ? [{ id, line, kind: "mention", isKey: true }] : [];
}
