import type { ObjectLiteralExpression } from "ts-morph";
import { handledBy, handlerLines } from "../emit/examples/handlers.js";
import { settingsSample } from "../emit/examples/sample.js";
import { property } from "../emit/printer.js";
import type { Extension } from "../model/extension.js";
import { isJsonObject, type JsonObject, type Schema } from "../model/json.js";
import { isRequired } from "../solver/starter.js";
import { findOption, homeOf, membersOf, memberValue, objectBehind, type StubFile } from "./find.js";
import { NOTE_PREFIX, NOTES_HEADING, noteLines, starter } from "./parts.js";

/** Replaces `length` characters at `start`. Text is only ever spliced in, so that nothing gets reformatted. */
interface Edit {
  start: number;
  length: number;
  text: string;
}

export interface Changes {
  edits: Edit[];
  /** Such as `the handler for search/query`. */
  added: string[];
  /** What the owner has to see to. */
  warnings: string[];
}

/** What the spec has and the stub lacks. With `isNew`, the settings are still to be written in full. */
export function planChanges(stub: StubFile, isNew: boolean): Changes {
  const changes: Changes = { edits: [], added: [], warnings: [] };
  addSettings(changes, stub, isNew);
  addHandlers(changes, stub);
  refreshNotes(changes, stub.source.getFullText(), stub.extension);
  return changes;
}

function addSettings(changes: Changes, stub: StubFile, isNew: boolean): void {
  const { extension, side } = stub;
  const shape = extension.settings[side];
  if (!shape) return;
  const sample = settingsSample(extension, side, starter);
  if (!sample) {
    changes.warnings.push(`No valid ${side} settings could be worked out from the spec. Write them by hand.`);
    return;
  }
  addFields(changes, findOption(stub, "settings"), sample, [], isNew ? undefined : shape.schema);
}

/** Given a `schema`, adds only what it always requires: the owner may have met one of its alternatives another way. */
function addFields(
  changes: Changes,
  object: ObjectLiteralExpression | undefined,
  sample: JsonObject,
  path: string[],
  schema: Schema | undefined,
): void {
  const needed = Object.entries(sample).filter(([key]) => schema === undefined || isRequired(schema, [...path, key]));
  const nameOf = (key: string): string => [...path, key].join(".");
  const members = object && membersOf(object);
  if (!object || !members) {
    warnUnseen(
      changes,
      "settings",
      needed.map(([key]) => nameOf(key)),
    );
    return;
  }
  const missing = needed.filter(([key]) => !members.has(key));
  append(
    changes,
    homeOf(object),
    missing.map(([key, value]) => `${property(key, value)},`),
  );
  changes.added.push(...missing.map(([key]) => `the setting ${nameOf(key)}`));
  for (const [key, value] of needed) {
    if (!members.has(key) || !isJsonObject(value)) continue;
    addFields(changes, objectBehind(memberValue(members.get(key))), value, [...path, key], schema);
  }
}

function addHandlers(changes: Changes, stub: StubFile): void {
  const { extension, side } = stub;
  const methods = handledBy(extension, side);
  const object = findOption(stub, "handlers");
  const members = object && membersOf(object);
  if (!object || !members) {
    warnUnseen(
      changes,
      "handlers",
      methods.map(({ name }) => name),
    );
    return;
  }
  const missing = methods.filter(({ name }) => !members.has(name));
  append(
    changes,
    homeOf(object),
    missing.flatMap((method) => handlerLines(method, starter)),
  );
  changes.added.push(...missing.map(({ name }) => `the handler for ${name}`));
  for (const name of members.keys()) {
    const method = extension.methods.find((it) => it.name === name);
    if (!method) changes.warnings.push(`The spec has no method ${name}. Remove its handler.`);
    else if (method.elsewhere || method.from === side) {
      changes.warnings.push(`A ${side} never receives ${name}. Remove its handler.`);
    }
  }
}

function warnUnseen({ warnings }: Changes, what: string, names: string[]): void {
  if (names.length === 0) return;
  warnings.push(`The ${what} aren't written out in this file. Check that they include: ${names.join(", ")}.`);
}

/** Adds lines after an object's last member, and after any comment that follows it. */
function append({ edits }: Changes, object: ObjectLiteralExpression, lines: string[]): void {
  if (lines.length === 0) return;
  const source = object.getSourceFile().getFullText();
  const last = object.getProperties().at(-1);
  if (last && !object.compilerNode.properties.hasTrailingComma)
    edits.push({ start: last.getEnd(), length: 0, text: "," });

  const close = object.getEnd() - 1;
  const start = source.slice(0, close).trimEnd().length;
  const outer = indentAt(source, object.getStart());
  const inner = last?.isFirstNodeOnLine() ? indentAt(source, last.getStart()) : `${outer}  `;
  const text = lines.map((line) => `\n${inner}${line}`).join("");
  edits.push({ start, length: 0, text: source.slice(start, close).includes("\n") ? text : `${text}\n${outer}` });
}

/** The quoted lines under the heading are the one part of a stub that stays extgen's. */
function refreshNotes({ edits, added }: Changes, source: string, extension: Extension): void {
  const heading = source.indexOf(NOTES_HEADING);
  if (heading < 0) return;
  const start = heading + NOTES_HEADING.length;
  const [present = ""] = new RegExp(`^(?:\\r?\\n[ \\t]*${NOTE_PREFIX}.*)*`).exec(source.slice(start)) ?? [];
  const text = noteLines(extension)
    .map((line) => `\n${indentAt(source, heading)}${line}`)
    .join("");
  if (present.replaceAll("\r", "") === text) return;
  edits.push({ start, length: present.length, text });
  added.push("the current fallback notes");
}

function indentAt(source: string, position: number): string {
  return /^[ \t]*/.exec(source.slice(source.lastIndexOf("\n", position) + 1, position))?.[0] ?? "";
}
