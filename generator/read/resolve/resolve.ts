import { groupBy } from "../../model/collections.js";
import type { Surface } from "../../model/declarations.js";
import type { Account, AccountName, Extension } from "../../model/extension.js";
import { type Finding, finding } from "../../model/finding.js";
import { allowsObject } from "../../schema/objects.js";
import { type Fact, factsOf } from "../facts.js";
import { settingsNotObject } from "../rules/settings-not-object.js";
import { resolveAdditions } from "./additions.js";
import { resolveHandshake } from "./handshake.js";
import { Linker } from "./link.js";
import { resolveMeta } from "./meta.js";
import { resolveMethods } from "./methods.js";
import { ownFacts } from "./own.js";
import { isWrittenOut } from "./precedence.js";
import { resolveSettings } from "./settings.js";
import { resolveTypes } from "./types.js";
import { resolveUnread } from "./unread.js";
import { resolveConstants, resolveErrors } from "./values.js";

/** The parts of an extension that facts decide. */
export type Resolved = Surface &
  Pick<
    Extension,
    | "declaredBy"
    | "requires"
    | "inferred"
    | "fallback"
    | "accounts"
    | "rivals"
    | "examples"
    | "messageExamples"
    | "unread"
  >;

const ACCOUNTS: AccountName[] = ["source", "schema", "documents"];

/** Settles what the facts say together: precedence, defaults and references. Faults are added to `findings`. */
export function resolve(seen: Fact[], findings: Finding[]): Resolved {
  const facts = ownFacts(seen);
  const { rivals, ...surface } = linkedSurface(facts, findings);
  requireObjects(surface, findings);
  return {
    ...surface,
    ...resolveHandshake(facts),
    inferred: inferredIn(facts),
    accounts: accountsIn(facts),
    rivals,
    messageExamples: factsOf(facts, "message-example").map(
      ({ method, part, value, isAbridged, span: { file, line } }) => ({ method, part, value, isAbridged, file, line }),
    ),
    unread: resolveUnread(facts),
  };
}

function linkedSurface(facts: Fact[], findings: Finding[]): Surface & Pick<Extension, "rivals"> {
  const types = resolveTypes(facts);
  const { settings, rivals } = resolveSettings(facts);
  const linker = new Linker(types, findings);
  const surface = linker.surface({
    settings,
    types,
    methods: resolveMethods(facts),
    meta: resolveMeta(facts),
    additions: resolveAdditions(facts),
    errors: resolveErrors(facts),
    constants: resolveConstants(facts),
  });
  return { ...surface, rivals: rivals.map(({ side, shape }) => ({ side, shape: linker.shape(shape) })) };
}

function inferredIn(facts: Fact[]): Extension["inferred"] {
  // In the declared form, prose has no say in who declares the extension.
  const inProse = facts.some(({ kind }) => kind === "all-methods") ? [] : factsOf(facts, "declarer");
  const said = { declaredBy: [...factsOf(facts, "declared-by"), ...inProse], requires: factsOf(facts, "requires") };
  return (["declaredBy", "requires"] as const).filter(
    (part) => said[part].length > 0 && !said[part].some(isWrittenOut),
  );
}

/** Each kind of file on its own. A name that only another one defines is no fault there. */
function accountsIn(facts: Fact[]): Account[] {
  const byAccount = groupBy(facts, ({ account = "documents" }) => account);
  if (facts.every(({ account = "documents" }) => account === "documents")) return [];
  const dropped = facts.filter((fact) => "isDropped" in fact && fact.isDropped);
  return ACCOUNTS.filter((name) => name === "documents" || byAccount.has(name)).map((name) => {
    const { rivals, ...surface } = linkedSurface([...new Set([...dropped, ...(byAccount.get(name) ?? [])])], []);
    return { name, ...surface };
  });
}

function requireObjects({ settings }: Surface, findings: Finding[]): void {
  for (const shape of new Set(Object.values(settings))) {
    if (!shape || allowsObject(shape.schema)) continue;
    const message = "Settings are always a JSON object, and this schema accepts none.";
    findings.push(finding(settingsNotObject, { ...shape.locate("/type"), message }));
  }
}
