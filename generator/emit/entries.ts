import { groupBy } from "../model/collections.js";
import type { Policy } from "../model/config.js";
import { SIDES } from "../model/declarations.js";
import { type Extension, isDeclaredBy } from "../model/extension.js";
import { compareText } from "../model/json.js";
import { assignSubpaths } from "../model/subpaths.js";
import type { Surroundings } from "./module/plugin-definition.js";

/** One importable module of the package. */
export interface Entry {
  extension: Extension;
  subpath: string;
  /** Its files are `extensions/STEM.js`, `.d.ts` and `.schema.json`. */
  stem: string;
  surroundings: Surroundings;
}

/** The module of an identifier, and under `lifecycle` those of its published revisions, oldest first. */
export interface MainEntry extends Entry {
  revisions: Entry[];
  /** Its plugins serve all the revisions, and its other exports are the newest one's. */
  spansRevisions: boolean;
}

export interface EntryOptions {
  policy?: Policy;
  subpaths?: Record<string, string>;
  /** The edition that was asked for by name. It stands alone. */
  edition?: string;
  /** Every edition of every identifier. */
  editions?: Extension[];
}

/** `extensions` holds one edition of each identifier. */
export function entriesOf(extensions: Extension[], options: EntryOptions): MainEntry[] {
  const { policy, subpaths, editions = [] } = options;
  const sorted = extensions.toSorted((a, b) => compareText(a.id, b.id));
  const byId = new Map(sorted.map((extension) => [extension.id, extension]));
  const assigned = assignSubpaths([...byId.keys()], subpaths);
  const dated = editions.filter(({ edition }) => policy === "lifecycle" && edition !== null && edition !== "draft");
  const published = groupBy(
    dated.toSorted((a, b) => compareText(String(a.edition), String(b.edition))),
    ({ id }) => id,
  );

  const requirementsOf = ({ requires }: Extension): Surroundings["requires"] =>
    requires.map((id) => {
      const required = byId.get(id);
      return { id, declaredBy: SIDES.filter((side) => required && isDeclaredBy(required, side)) };
    });
  return sorted.map((extension) => {
    const subpath = assigned.get(extension.id) as string;
    const own = published.get(extension.id) ?? [];
    const dates = own.map(({ edition }) => String(edition));
    const revisions = own.map((revision): Entry => {
      const date = String(revision.edition);
      const surroundings = { requires: requirementsOf(revision), revision: { date, published: dates } };
      return { extension: revision, subpath: `${subpath}/${date}`, stem: `${subpath}@${date}`, surroundings };
    });
    // TypeScript would take the declarations of `x` for the source of `x.d`.
    const stem = subpath.replace(/\.d$/i, "$&@");
    const spansRevisions = options.edition === undefined && extension === own.at(-1);
    const surroundings = { requires: requirementsOf(extension) };
    return { extension, subpath, stem, surroundings, revisions, spansRevisions };
  });
}
