import { posix } from "node:path";
import type { DocumentConfig } from "../model/config.js";
import { redirect } from "./references.js";

/** A document's entry with its schema files renamed. */
export function redirectEntry(
  entry: DocumentConfig,
  configFile: string,
  renamed: ReadonlyMap<string, string>,
): DocumentConfig {
  return JSON.parse(redirect(JSON.stringify(entry), posix.dirname(configFile), renamed));
}
