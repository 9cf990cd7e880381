import { posix } from "node:path";
import { applyEdits, modify } from "jsonc-parser";
import type { DocumentConfig } from "../model/config.js";
import type { Json } from "../model/json.js";
import { redirect } from "./references.js";

/** Sets one value in the config's text, keeping its comments and layout. `-1` as the last key appends. */
export function editConfig(text: string, keys: (string | number)[], value: Json | undefined): string {
  const bom = text.startsWith("\ufeff") ? "\ufeff" : "";
  const body = text.slice(bom.length);
  const indent = /^[ \t]+(?=")/m.exec(body)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: !indent.startsWith("\t"), tabSize: indent.length };
  return bom + applyEdits(body, modify(body, keys, value, { formattingOptions }));
}

/** A document's entry with its schema files renamed. */
export function redirectEntry(
  entry: DocumentConfig,
  configFile: string,
  renamed: ReadonlyMap<string, string>,
): DocumentConfig {
  return JSON.parse(redirect(JSON.stringify(entry), posix.dirname(configFile), renamed));
}
