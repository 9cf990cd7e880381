import { redirect, versionedPath } from "./references.js";
import { isSameText } from "./version.js";

/** The files of the edited spec, or those of the baseline's. */
export interface Side {
  /** By the paths that they have in their own version. The document comes first. */
  texts: Map<string, string>;
  /** Where in the working tree each of them belongs. */
  homeOf(file: string): string;
  /** The number that a copy gets in its name. */
  version: number;
}

/** Who has a path afterwards. `others`: it stays as it is now, since another spec needs it so. */
export type Holder = "new" | "old" | "others";

/** Where each file of one side ends up, and with what text. */
export type Placement = Map<string, { path: string; text: string }>;

/**
 * Places the files of both sides. Where a path's holder has it with another text, a side gets a copy. The files that
 * refer to the copy then change too, so this repeats until no more copies are needed.
 */
export function place(
  sides: Record<"new" | "old", Side>,
  holderOf: (path: string) => Holder,
  textNow: (path: string) => string | undefined,
): Record<"new" | "old", Placement> {
  // One document can't have two identifiers, even if its text is the same for both.
  const displacedDocument = (name: "new" | "old"): Set<string> => {
    const { texts, homeOf } = sides[name];
    const [document] = texts.keys();
    return new Set(document === undefined || holderOf(homeOf(document)) === name ? [] : [document]);
  };
  const copied = { new: displacedDocument("new"), old: displacedDocument("old") };
  for (;;) {
    const placed = { new: placement(sides.new, copied.new), old: placement(sides.old, copied.old) };
    const heldText = (path: string): string | undefined => {
      const holder = holderOf(path);
      return holder === "others" ? textNow(path) : [...placed[holder].values()].find((it) => it.path === path)?.text;
    };
    const displaced = (["new", "old"] as const).flatMap((name) =>
      [...placed[name]]
        .filter(([file, { path, text }]) => !copied[name].has(file) && !isSameText(text, heldText(path)))
        .map(([file]) => ({ name, file })),
    );
    if (displaced.length === 0) return placed;
    for (const { name, file } of displaced) copied[name].add(file);
  }
}

export function pathsOf(placed: Placement): Map<string, string> {
  return new Map([...placed].map(([file, { path }]) => [file, path]));
}

function placement({ texts, homeOf, version }: Side, copied: ReadonlySet<string>): Placement {
  const pathOf = (file: string): string => (copied.has(file) ? versionedPath(homeOf(file), version) : homeOf(file));
  const targets = new Map([...texts.keys()].map((file) => [file, pathOf(file)]));
  return new Map(
    [...texts].map(([from, text]) => [
      from,
      { path: pathOf(from), text: redirect(text, { from, to: pathOf(from), targets }) },
    ]),
  );
}
