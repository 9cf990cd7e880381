import { isMap, isScalar, parseDocument } from "yaml";
import type { FrontMatterText } from "../markdown/front-matter.js";

interface Pair {
  key: string;
  value: unknown;
  line: number;
}

/** A key and a value that YAML can only read as text. */
const PLAIN_PAIR = /^([A-Za-z]\w*): (?!(?:true|false|null)$)([A-Za-z](?:[\w./ -]*\w)?)$/i;

/** The keys and values of front matter, or why it is not a YAML map. */
export function parsePairs(found: FrontMatterText): Pair[] | { cause: string; line: number } {
  return plainPairs(found) ?? yamlPairs(found);
}

/** Most front matter is this simple, and the YAML parser would take a fifth of the time that a small spec needs. */
function plainPairs({ yaml, firstLine }: FrontMatterText): Pair[] | undefined {
  const lines = yaml.split("\n").slice(0, -1);
  const pairs = lines.flatMap((text, index) => {
    const [, key, value] = PLAIN_PAIR.exec(text) ?? [];
    return key === undefined ? [] : { key, value, line: firstLine + index };
  });
  return new Set(pairs.map(({ key }) => key)).size === lines.length ? pairs : undefined;
}

function yamlPairs({ yaml, firstLine }: FrontMatterText): ReturnType<typeof parsePairs> {
  const lineAt = (offset: number): number => firstLine + yaml.slice(0, offset).split("\n").length - 1;
  const document = parseDocument(yaml, { prettyErrors: false });
  const [error] = document.errors;
  if (error) return { cause: error.message, line: lineAt(error.pos[0]) };
  if (!isMap(document.contents))
    return { cause: "expected lines of `key: value`, with a space after the colon", line: firstLine };
  return document.contents.items.flatMap(({ key, value }) =>
    isScalar(key)
      ? { key: String(key.value), value: asJson(() => value?.toJS(document)), line: lineAt(key.range[0]) }
      : [],
  );
}

/** An alias that dangles, holds itself or expands without bound gives no value. */
function asJson(convert: () => unknown): unknown {
  try {
    return JSON.parse(JSON.stringify(convert()));
  } catch {
    return undefined;
  }
}
