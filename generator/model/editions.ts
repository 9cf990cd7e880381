import { groupBy } from "./collections.js";
import { ExtgenError } from "./error.js";
import type { Extension } from "./extension.js";
import { compareText } from "./json.js";

export function isDraft({ edition }: Extension): boolean {
  return edition === "draft";
}

export function isDated(extension: Extension): boolean {
  return extension.edition !== null && !isDraft(extension);
}

export function isArchived({ stage }: Extension): boolean {
  return stage === "archived";
}

/** The edition that stands for an identifier: the newest published one, else the draft. A live one beats any archived. */
export function headOf(editions: Extension[]): Extension {
  const rank = (extension: Extension): string => (isDraft(extension) ? "" : `+${extension.edition ?? ""}`);
  const live = editions.filter((extension) => !isArchived(extension));
  const candidates = live.length > 0 ? live : editions;
  return candidates.reduce((best, next) => (compareText(rank(next), rank(best)) > 0 ? next : best));
}

/** Of one identifier's editions, the wanted one where there is such, else the head. */
export function shippedOf(editions: Extension[], wanted: string | undefined): Extension {
  const head = headOf(editions);
  return editions.find((it) => it.edition === wanted && isArchived(it) === isArchived(head)) ?? head;
}

/** The same edition in another version of the project. It may have been archived in between. */
export function counterpartOf(extension: Extension, others: Extension[]): Extension | undefined {
  const alike = others.filter(({ id, edition }) => id === extension.id && edition === extension.edition);
  return (
    alike.find((other) => isArchived(other) === isArchived(extension)) ?? (isDated(extension) ? alike[0] : undefined)
  );
}

/** One edition of each identifier: the wanted one where it has that, else the newest published. */
export function chooseEditions(extensions: Extension[], wanted: string | undefined): Extension[] {
  if (wanted !== undefined && !extensions.some(({ edition }) => edition === wanted)) {
    throw new ExtgenError(`No spec is in a revision folder called ${wanted}.`);
  }
  return [...groupBy(extensions, ({ id }) => id).values()].map((editions) => shippedOf(editions, wanted));
}
