import { isDeepStrictEqual } from "node:util";
import { ExtgenError } from "../model/error.js";
import type { Extension } from "../model/extension.js";
import { nextIdentifier } from "../model/identifier.js";
import { documentConfig } from "../read/document-config.js";
import { unknownIdentifier } from "../workspace/read.js";
import { moversAmong } from "./editions.js";
import type { Journal } from "./journal.js";
import { move } from "./move.js";
import { settle } from "./verify.js";
import { isSameText, textsOf, type Version } from "./version.js";
import { Writes } from "./writes.js";

/** What to write so that the changed spec stands under the next identifier, and the baseline's under `id`. */
export async function planBump(id: string, current: Version, baseline: Version): Promise<Journal> {
  const editionsIn = ({ extensions }: Version): Extension[] => extensions.filter((it) => it.id === id);
  const [editions, oldEditions] = [editionsIn(current), editionsIn(baseline)];
  if (editions.length === 0) throw unknownIdentifier(id, current.extensions);
  if (oldEditions.length === 0)
    throw new ExtgenError(`${id} is not in the baseline. It is new, and needs no new identifier.`);

  const isEdited = (edited: Extension, old: Extension): boolean => {
    const [texts, oldTexts] = [[...textsOf(edited, current.tree).values()], [...textsOf(old, baseline.tree).values()]];
    const isSameEntry = isDeepStrictEqual(
      documentConfig(current.config, edited.file),
      documentConfig(baseline.config, old.file),
    );
    return (
      !isSameEntry || texts.length !== oldTexts.length || texts.some((text, at) => !isSameText(text, oldTexts[at]))
    );
  };
  const movers = moversAmong(editions, oldEditions, current.config.values.package?.edition, isEdited);
  if (movers.length === 0) {
    throw new ExtgenError(
      `${id} is the same as in the baseline. Make the change first, or name an older baseline with --against.`,
    );
  }

  const nextId = nextIdentifier(
    id,
    [...current.extensions, ...baseline.extensions].map((extension) => extension.id),
  );
  const writes = new Writes(current);
  const moved = movers.flatMap((mover) => move(mover, { id, nextId, current, baseline, movers, writes }));
  const stayers = current.extensions.filter((extension) => !movers.some(({ edited }) => edited === extension));
  await settle([...moved, ...stayers.map((like) => ({ id: like.id, like, paths: new Map() }))], writes);
  return { id, nextId, steps: writes.steps() };
}
