import { nameOfField } from "../../../model/requirement.js";
import { constantChanged } from "../../schema/rules/constant-changed.js";
import { defaultChanged } from "../../schema/rules/default-changed.js";
import { fieldMadeOptional } from "../../schema/rules/field-made-optional.js";
import { fieldMadeRequired } from "../../schema/rules/field-made-required.js";
import { fieldRetyped } from "../../schema/rules/field-retyped.js";
import { optionalFieldAdded } from "../../schema/rules/optional-field-added.js";
import { requiredFieldAdded } from "../../schema/rules/required-field-added.js";
import { cause, replacing } from "../findings/causes.js";
import { type Change, change, namePointer } from "../findings/change.js";
import type { Pair } from "../matching/pair.js";
import { errorCodeChanged } from "../rules/error-code-changed.js";
import { wireValueChanged } from "../rules/wire-value-changed.js";
import { isDemandedBySentence } from "../sentences/features.js";
import type { Field, Version } from "../versions/version.js";
import type { Versions } from "../versions/versions.js";
import { isExample, type ListingDiff } from "./diff.js";

/** What changed about the fields that keep their names, and which new ones are required. */
export function diffFields({ kept, added }: ListingDiff, versions: Versions): Change[] {
  const onTheWire = kept.filter(({ before }) => versions.old.has(nameOfField(before)));
  return [
    ...onTheWire.flatMap((pair) =>
      [retyped, redefaulted, reconstrained, repledged].flatMap((it) => it(pair, versions)),
    ),
    ...added.flatMap((field) => [...newlyRequired(field, versions), ...newlyOffered(field, versions)]),
  ];
}

function retyped({ before, after }: Pair<Field>, { old, now }: Versions): Change[] {
  const name = nameOfField(before);
  const [from, to] = [before.type, after.type];
  if (from === undefined || to === undefined || isExample(before) !== isExample(after)) return [];
  if (
    isExample(after)
      ? admits(from, to)
      : from.startsWith(to) || to.startsWith(from) || (before.kind !== after.kind && admits(from, to))
  )
    return [];
  if (isExample(after)) {
    // An example may show any type that a definition allows, or that another example showed.
    const holder = after.path.at(-2);
    const known = [...old.definitionsOf(name), ...old.fieldsCalled(name).filter(({ path }) => path.at(-2) === holder)];
    const isKnown = known.some(({ type, kind }) => (type === undefined ? kind === "type" : admits(type, to)));
    if (isKnown || name === "id") return [];
  }
  const message = `\`${name}\` was ${from} and is now ${to}${isExample(after) && now.definitionsOf(name).length === 0 ? ", as the examples show it" : ""}.`;
  const hint = `Keep \`${name}\` as it was, and add a new optional field.`;
  return [change(fieldRetyped, after, namePointer(name), { message, hint, causes: [cause.content(name)] })];
}

/** An example can't show that a number is whole, or what else a field may hold. */
function admits(type: string, shown: string): boolean {
  const options = (text: string): string[] =>
    text
      .replace(/ of .*/, "")
      .replace("integer", "number")
      .split("|");
  return options(shown).some((option) => options(type).includes(option));
}

function redefaulted({ before, after }: Pair<Field>): Change[] {
  const name = nameOfField(before);
  if (before.default === undefined || after.default === undefined || before.default === after.default) return [];
  const message = `The default of \`${name}\` changed from ${before.default} to ${after.default}.`;
  return [
    change(defaultChanged, after, namePointer(name), {
      message,
      hint: "Keep the default.",
      causes: [cause.content(name)],
    }),
  ];
}

function reconstrained({ before, after }: Pair<Field>): Change[] {
  const name = nameOfField(before);
  if (before.limits === undefined || after.limits === undefined || before.limits === after.limits) return [];
  const message = `The limits of \`${name}\` changed from ${before.limits} to ${after.limits}.`;
  return [
    change(wireValueChanged, after, namePointer(name), {
      message,
      hint: "Keep the limits.",
      causes: [cause.content(name)],
    }),
  ];
}

function repledged({ before, after }: Pair<Field>, { old, now }: Versions): Change[] {
  const name = nameOfField(before);
  // A member that loses its question mark is required, whatever its comment still says.
  const isRequired = after.isRequired ?? (before.kind === "type" && after.kind === "type" ? true : undefined);
  if (before.isRequired === undefined || isRequired === undefined || before.isRequired === isRequired) return [];
  if (isDemandedBySentence(name, isRequired ? old : now)) return [];
  const [rule, fate, hint] = isRequired
    ? [fieldMadeRequired, "is now required", "Keep it optional."]
    : [fieldMadeOptional, "is no longer required", "Keep it required."];
  return [
    change(rule, after, namePointer(name), { message: `\`${name}\` ${fate}.`, hint, causes: [cause.presence(name)] }),
  ];
}

/** An example may show another of the known kinds, but not lose one for a new one. */
export function retagged({ before, after }: Pair<Field>, versions: Versions): Change[] {
  const { old, now } = versions;
  const [from, to, name] = [before.tag, after.tag, nameOfField(before)];
  if (from === undefined || to === undefined || from === to) return [];
  const isCode = /^-?\d+$/.test(from);
  const isShown = (tag: string, version: Version): boolean =>
    version.has(tag) || version.fieldsCalled(name).some((it) => it.tag === tag) || version.states(tag);
  if ((!isCode && !old.has(from)) || isShown(from, now) || (!isCode && isShown(to, old)) || old.states(to)) return [];
  // A type that takes any string there has left the value open.
  if (old.definitionsOf(name).some(({ type }) => type === "string") && old.standingOf(from) === "shown") return [];
  const message = `\`${name}\` was \`${from}\` and is now \`${to}\`, as the examples show it.`;
  const causes = replacing([from], [to], versions);
  return [
    change(isCode ? errorCodeChanged : constantChanged, after, namePointer(from), {
      message,
      hint: `Keep \`${from}\`.`,
      causes,
    }),
  ];
}

function newlyRequired(field: Field, { old, now }: Versions): Change[] {
  const name = nameOfField(field);
  const wasRequired =
    isDemandedBySentence(name, old) || old.definitionsOf(name).some(({ isRequired }) => isRequired !== false);
  if (!field.isRequired || wasRequired || !now.has(name)) return [];
  const hint = `Make \`${name}\` optional, and say what its absence means.`;
  const causes = [cause.presence(name), ...(old.has(name) ? [] : [cause.name(name)])];
  return [
    change(requiredFieldAdded, field, namePointer(name), {
      message: `The new field \`${name}\` is required.`,
      hint,
      causes,
    }),
  ];
}

function newlyOffered(field: Field, { old, now }: Versions): Change[] {
  const name = nameOfField(field);
  if (field.isRequired !== false || old.has(name) || !now.has(name)) return [];
  const message = `The optional field \`${name}\` was added.`;
  return [change(optionalFieldAdded, field, namePointer(name), { message, causes: [cause.name(name)] })];
}
