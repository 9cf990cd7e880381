import { groupBy } from "../../model/collections.js";
import type { Carrier, MetaKey } from "../../model/declarations.js";
import type { Change } from "../edits.js";
import { change, match, type Versions } from "./change.js";
import { metaKeyAdded } from "./rules/meta-key-added.js";
import { metaKeyRemoved } from "./rules/meta-key-removed.js";
import { metaKeyRenamed } from "./rules/meta-key-renamed.js";
import { readingChanged } from "./rules/reading-changed.js";
import { diffValue, sameSchema } from "./shapes.js";

/** The declarations of one key, of which there is one for each shape that it has. */
interface Key {
  name: string;
  first: MetaKey;
  uses: MetaKey[];
  carriers: Carrier[];
}

export function diffMeta({ before, after, home }: Versions): Change[] {
  const keys = match(keysIn(before.meta), keysIn(after.meta), ({ name }) => name, haveSameShape, haveSameCarriers);
  return [
    ...keys.kept.flatMap(([old, now]) => [...diffCarriers(old, now), ...diffUses(old, now)]),
    ...keys.renamed.map(([{ name }, now]) => {
      const message = `The _meta key ${name} is now called ${now.name}.`;
      return change(metaKeyRenamed, name, now.first, message, { hint: `Keep the key ${name}.`, lost: name });
    }),
    ...keys.removed.map(({ name }) =>
      change(metaKeyRemoved, name, home, `The _meta key ${name} was removed.`, { lost: name }),
    ),
    ...keys.added.map(({ name, first }) => change(metaKeyAdded, name, first, `The _meta key ${name} was added.`)),
  ];
}

function keysIn(meta: MetaKey[]): Key[] {
  return [...groupBy(meta, ({ key }) => key)].map(([name, uses]) => {
    return { name, first: uses[0] as MetaKey, uses, carriers: uses.flatMap(({ on }) => on).sort() };
  });
}

function haveSameShape(old: Key, now: Key): boolean {
  return old.first.shape !== null && sameSchema(old.first.shape, now.first.shape);
}

function haveSameCarriers(old: Key, now: Key): boolean {
  return old.carriers.join() === now.carriers.join();
}

function diffCarriers(old: Key, now: Key): Change[] {
  const { name, first } = now;
  const lost = old.carriers.filter((carrier) => !now.uses.some((use) => standsOn(use, carrier)));
  const gained = now.carriers.filter((carrier) => !old.uses.some((use) => standsOn(use, carrier)));
  if (lost.length === 0) {
    const message = `The _meta key ${name} now also stands on ${gained.join(", ")}.`;
    return gained.length > 0 ? [change(metaKeyAdded, name, first, message)] : [];
  }
  const instead = gained.length > 0 ? `, and stands on ${gained.join(", ")} instead` : "";
  // Prose may merely have dropped the example that showed a carrier.
  const rule = first.shape?.isExact || gained.length > 0 ? metaKeyRemoved : readingChanged;
  return [change(rule, name, first, `The _meta key ${name} no longer stands on ${lost.join(", ")}${instead}.`)];
}

function diffUses(old: Key, now: Key): Change[] {
  const shareCarrier = (a: MetaKey, b: MetaKey): boolean =>
    a.on.some((it) => standsOn(b, it)) || b.on.some((it) => standsOn(a, it)) || a.on.length + b.on.length === 0;
  return old.uses.flatMap((was) =>
    now.uses
      .filter((is) => shareCarrier(was, is))
      .flatMap((is) => diffValue(was.shape, is.shape, `meta=${now.name}`, is)),
  );
}

function standsOn({ on }: MetaKey, carrier: Carrier): boolean {
  return on.length === 0 || on.some((own) => own === carrier || own === carrier.replace(/:.*/, ":*"));
}
