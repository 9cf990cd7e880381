import { posix } from "node:path";
import type { DocumentConfig } from "../model/config.js";
import type { Extension } from "../model/extension.js";
import { versionOf } from "../model/identifier.js";
import { isUnder } from "../model/tree.js";
import { documentConfig, identifierSpans } from "../read/project.js";
import type { Mover } from "./editions.js";
import { redirect } from "./references.js";
import { type Holder, type Placement, pathsOf, place, type Side } from "./split.js";
import type { Expected } from "./verify.js";
import { filesOf, isSameText, stored, textsOf, type Version } from "./version.js";
import type { Writes } from "./writes.js";

export interface Bump {
  id: string;
  nextId: string;
  current: Version;
  baseline: Version;
  movers: Mover[];
  writes: Writes;
}

/** Puts one edited edition under the next identifier, and its old self, if it has one, back under the old. */
export function move(mover: Mover, bump: Bump): Expected[] {
  const { edited, old } = mover;
  const { id, nextId, current, baseline, writes } = bump;
  const sides = sidesOf(mover, bump);
  const placed = place(
    sides,
    (path) => holderOf(path, edited, sides, bump),
    (path) => stored(current.tree, path),
  );
  for (const [file, { path, text }] of placed.new) writes.write(path, path === file ? "update" : "create", text);
  for (const [file, { path, text }] of placed.old)
    writes.write(path, path === sides.old.homeOf(file) ? "restore" : "create", text);

  /** Gives a placed document its entry in the config, with the entry's paths leading to where the files will be. */
  const configure = (like: Extension, entry: DocumentConfig, from: Version, at: Placement): Omit<Expected, "id"> => {
    const paths = pathsOf(at);
    const document = paths.get(like.file) ?? like.file;
    const way = { from: from.config.file, to: current.config.file, targets: paths };
    writes.setEntry(document, JSON.parse(redirect(JSON.stringify(entry), way)));
    writes.listBeside(edited.file, document);
    return { like, paths };
  };
  const expected: Expected[] = [];
  const entry = documentConfig(current.config, edited.file);
  if (placed.new.size > 0) {
    const newEntry = JSON.parse(renamed(JSON.stringify(entry), bump));
    expected.push({ id: nextId, ...configure(edited, newEntry, current, placed.new) });
  }
  if (old) {
    // The restored document needs its identifier where only the current config gives it, or where it has several.
    const isOneOfSeveral = current.extensions.some((it) => it !== edited && it.file === edited.file);
    const oldEntry = { ...((entry.id || isOneOfSeveral) && { id }), ...documentConfig(baseline.config, old.file) };
    expected.push({ id, ...configure(old, oldEntry, baseline, placed.old) });
  }
  return expected;
}

function sidesOf({ edited, old }: Mover, bump: Bump): Record<"new" | "old", Side> {
  const texts = textsOf(edited, bump.current.tree);
  const oldTexts = old ? textsOf(old, bump.baseline.tree) : new Map<string, string>();
  // A published revision whose only edits are in files that the draft takes along needs no copy of its own.
  const carried = new Set(bump.movers.filter((other) => !other.old).flatMap((other) => filesOf(other.edited)));
  const changed = [...texts.keys()].filter((file) => !isSameText(texts.get(file), oldTexts.get(file)));
  const isCarried = old && changed.length > 0 && changed.every((file) => carried.has(file));
  return {
    new: {
      texts: new Map(isCarried ? [] : [...texts].map(([file, text]) => [file, renamed(text, bump)])),
      homeOf: (file) => file,
      version: versionOf(bump.nextId).version,
    },
    old: {
      texts: oldTexts,
      homeOf: (file) => homeNow(file, old ?? edited, edited),
      version: versionOf(bump.id).version,
    },
  };
}

/** The old spec gets its paths back, unless another spec has a say. */
function holderOf(
  path: string,
  edited: Extension,
  sides: Record<"new" | "old", Side>,
  { current, movers }: Bump,
): Holder {
  const users = current.extensions.filter((it) => it !== edited && filesOf(it).includes(path));
  if (users.length > 0) {
    const allMove = users.every((user) => movers.some((other) => other.edited === user));
    // A document with several extensions is renamed in place, or it would go on defining the old identifier.
    return sides.new.texts.has(path) && (allMove || path === edited.file) ? "new" : "others";
  }
  if (![...sides.old.texts.keys()].map(sides.old.homeOf).includes(path)) return "new";
  // A file that the edited spec no longer uses may have been put to another use.
  return filesOf(edited).includes(path) || current.tree.kind(path) === undefined ? "old" : "others";
}

/** Where a file of the baseline's spec belongs now. If the document has moved, its files may have stayed or come along. */
function homeNow(file: string, old: Extension, edited: Extension): string {
  if (file === old.file) return edited.file;
  const along = posix.join(posix.dirname(edited.file), posix.relative(`/${posix.dirname(old.file)}`, `/${file}`));
  const used = filesOf(edited);
  return !used.includes(along) && (used.includes(file) || isUnder("..", along)) ? file : along;
}

function renamed(text: string, { id, nextId }: Bump): string {
  const spans = identifierSpans(text, id);
  return spans.reduceRight((rest, { start, end }) => rest.slice(0, start) + nextId + rest.slice(end), text);
}
