import { type Method, otherSide, PARTS, SIDES, type Surface } from "../../model/declarations.js";
import { fieldsOf } from "../../schema/fields.js";
import type { Change } from "../edits.js";
import { methodAdded } from "../rules/method-added.js";
import { methodChanged } from "../rules/method-changed.js";
import { methodRemoved } from "../rules/method-removed.js";
import { methodRenamed } from "../rules/method-renamed.js";
import { change, match, type Versions } from "./change.js";
import { optionalMethodAdded } from "./rules/optional-method-added.js";
import { diffMessage, sameSchema } from "./shapes.js";

export function diffMethods({ before, after, home }: Versions): Change[] {
  // Only the wording of the report depends on what counts as a rename: a removal breaks too.
  const methods = match(before.methods, after.methods, ({ name }) => name, haveLikeNames, haveSameSchemas, standAlike);
  return [
    ...methods.kept.flatMap(([old, now]) => diffMethod(old, now)),
    ...methods.renamed.map(([{ name, kind }, now]) => {
      const message = `The ${kind} ${name} is now called ${now.name}.`;
      return change(methodRenamed, name, now, message, { ...loss(name), hint: `Keep the name ${name}.` });
    }),
    ...methods.removed.map(({ name, kind }) =>
      change(methodRemoved, name, home, `The ${kind} ${name} was removed.`, loss(name)),
    ),
    ...methods.added.map((method) => arrival(method, before)),
  ];
}

/** Whether it is called a rename or a removal is a guess, so a waiver for either covers it. */
function loss(name: string): Partial<Change> {
  return { lost: name, folded: [methodRenamed, methodRemoved].map((rule) => ({ rule: rule.name, pointer: name })) };
}

function haveLikeNames(old: Method, now: Method): boolean {
  const [a = "", b = ""] = [old, now].map(({ name }) => name.replace(/^.*\/|[-_]/g, "").toLowerCase());
  return old.kind === now.kind && (a.includes(b) || b.includes(a));
}

function haveSameSchemas(old: Method, now: Method): boolean {
  return old.kind === now.kind && old.params !== null && PARTS.every((part) => sameSchema(old[part], now[part]));
}

function standAlike(old: Method, now: Method): boolean {
  return old.kind === now.kind && old.file === now.file && old.line === now.line;
}

function arrival(method: Method, { settings }: Surface): Change {
  const { name, kind, from, when } = method;
  const receivers = from ? [otherSide(from)] : SIDES;
  const isNewSetting = when !== null && !receivers.some((side) => fieldsOf(settings[side]?.schema ?? true).has(when));
  if (isNewSetting) return change(optionalMethodAdded, name, method, `The ${kind} ${name} was added, behind ${when}.`);
  const hint = "Existing peers don't know it. Announce it with an optional setting.";
  return change(methodAdded, name, method, `The ${kind} ${name} was added.`, { hint });
}

function diffMethod(old: Method, now: Method): Change[] {
  const { name } = now;
  const changed = (how: string): Change =>
    change(methodChanged, name, now, `${name} ${how}.`, { hint: "Keep it as it was and add a new method." });
  if (old.kind !== now.kind) return [changed(`was a ${old.kind} and is now a ${now.kind}`)];

  // Prose that stops saying a thing hasn't changed it, whereas a method that is written out says all.
  const differ = (was: string | null, is: string | null): boolean =>
    was !== is && ((was !== null && is !== null) || (old.isExact && now.isExact));
  const [was, is] = [senderOf(old, now), senderOf(now, old)];
  const sender = (party: string | null): string => (party ? `the ${party}` : "either side");
  const condition = ({ when }: Method): string => (when ? `behind the setting ${when}` : "always there");
  return [
    ...(differ(was, is) ? [changed(`was sent by ${sender(was)} and is now sent by ${sender(is)}`)] : []),
    ...(differ(old.when, now.when) ? [changed(`was ${condition(old)} and is now ${condition(now)}`)] : []),
    ...PARTS.flatMap((part) => diffMessage(old[part], now[part], `${part}=${name}`, now)),
  ];
}

/** A party outside MCP may only have been given another name, so it counts if the other version has it as the receiver. */
function senderOf({ from, elsewhere }: Method, other: Method): string | null {
  if (!elsewhere) return from;
  const hasTurned = elsewhere.from === other.elsewhere?.to || elsewhere.to === other.elsewhere?.from;
  return hasTurned ? elsewhere.from : null;
}
