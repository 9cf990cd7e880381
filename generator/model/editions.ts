import { groupBy } from "./collections.js";
import { ExtgenError } from "./error.js";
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

/** One edition of each identifier: the wanted one where it has that, else the newest published. */
export function chooseEditions(extensions: Extension[], wanted: string | undefined): Extension[] {
  if (wanted !== undefined && !extensions.some(({ edition }) => edition === wanted)) {
    throw new ExtgenError(`No spec is in a revision folder called ${wanted}.`);
  }
  const byIdentifier = [...groupBy(extensions, ({ id }) => id).values()];
  return byIdentifier.map((editions) => editions.find(({ edition }) => edition === wanted) ?? headOf(editions));
}
