import type { Extension } from "./extension.js";
import { compareText } from "./json.js";

export function isDraft({ edition }: Extension): boolean {
  return edition === "draft";
}

/** The edition that stands for an identifier: the newest published one, else the draft. */
export function headOf(editions: Extension[]): Extension {
  const rank = (extension: Extension): string => (isDraft(extension) ? "" : `+${extension.edition ?? ""}`);
  return editions.reduce((best, next) => (compareText(rank(next), rank(best)) > 0 ? next : best));
}
