import type { Finding } from "../model/finding.js";
import type { Place } from "../model/place.js";

// One edit shows in a type and in each message that uses it, in a schema file's copies of the type, and in the prose
// as well as the source. It is reported once.

/** A finding, with what tells whether another is about the same edit. */
export interface Change extends Finding {
  /** The declared name or code that was on the wire and no longer is. */
  lost?: string;
  /** The values and `_meta` keys that a schema no longer has. If one was lost as a declaration, that is the edit. */
  dropped?: string[];
  /** The same for two changes to one written piece of schema. */
  spot?: string;
  /** The same for two changes that do the same thing to a field of the same name, wherever that is. */
  gist?: string;
  /** It can't be a coincidence if another message has the same gist. */
  isDistinctive?: boolean;
}

/** The changes that one edit caused. The first stands for them all. */
export type Edit = [Change, ...Change[]];

/** Groups changes by the edit behind them. */
export function editsIn(changes: Change[]): Edit[] {
  const edits: Edit[] = [];
  const [byLostName, bySpot, byGist] = [new Map<string, Edit>(), new Map<string, Edit>(), new Map<string, Edit>()];
  // Lost names come first, so that a renamed method isn't reported as a changed `const` in its type.
  const losses = changes.filter(({ lost }) => lost !== undefined);
  for (const found of [...losses, ...changes.filter(({ lost }) => lost === undefined)]) {
    const { lost, dropped = [], spot, gist } = found;
    const names = lost === undefined ? dropped : [lost];
    const [alike, atSpot] = [byGist.get(gist ?? ""), bySpot.get(spot ?? "")];
    const candidates = [
      // A schema that drops more than what was lost has an edit of its own.
      names.every((name) => byLostName.has(name)) ? byLostName.get(names[0] ?? "") : undefined,
      atSpot,
      alike && isEcho(found, alike[0]) ? alike : undefined,
    ];
    const edit = candidates.find((it) => it && !areOnOtherSides(found, it[0])) ?? [found];
    if (edit[0] === found) edits.push(edit);
    else edit.push(found);
    if (lost !== undefined) byLostName.set(lost, edit);
    if (spot !== undefined && !atSpot) bySpot.set(spot, edit);
    if (gist !== undefined && !alike) byGist.set(gist, edit);
  }
  return edits;
}

/** The finding that stands for an edit, with the edit's other places. */
export function findingFor([first, ...others]: Edit): Finding {
  const { lost, dropped, spot, gist, isDistinctive, ...found } = first;
  const text = ({ file, line }: Place): string => `${file}:${line}`;
  const places = new Map(others.map(({ file, line }) => [text({ file, line }), { file, line }]));
  places.delete(text(found));
  return places.size > 0 ? { ...found, also: [...places.values()] } : found;
}

/** A waiver may name one side. */
function areOnOtherSides(a: Change, b: Change): boolean {
  return a.side !== undefined && b.side !== undefined && a.side !== b.side;
}

/** Whether a change with the gist of an earlier one repeats it. Two messages that each lose a field are two edits. */
function isEcho(found: Change, first: Change): boolean {
  if (found.isDistinctive || found.file !== first.file) return true;
  if (found.subject === first.subject) return found.pointer === first.pointer;
  // A generated file writes a type out again wherever it is used, one level or more down.
  const isInType = [found, first].some(({ subject }) => subject?.startsWith("type="));
  const [inner = "", outer = ""] = [found.pointer, first.pointer].sort((a = "", b = "") => a.length - b.length);
  return isInType && outer !== inner && outer.endsWith(inner);
}
