import { groupBy } from "../../model/collections.js";
import { SIDES } from "../../model/declarations.js";
import type { Unread } from "../../model/extension.js";
import type { Span } from "../../model/place.js";
import { propertiesOf } from "../../schema/fields.js";
import { type Fact, factsOf } from "../facts.js";
import { ANY_SETTINGS, settingCalled, settingsOfSide } from "../handshake/facts.js";
import { ANY_KEY } from "../messages/unread/any-key.js";
import { has } from "./ownership/evidence.js";

/** These span whole sections, and say nothing of the tables and blocks in them. */
const ABOUT_NO_SHAPE = new Set<Fact["kind"]>(["candidate", "owner", "fallback", "declared-by", "sharing", "requires"]);

/** The candidates that no other fact came from, or that no other fact is about. */
export function resolveUnread(facts: Fact[]): Unread[] {
  const known = new Set(facts.flatMap(nameIn));
  const wasRead = coverage(facts.filter(readsItsLines).map(({ span }) => span));
  const unread: Unread[] = [];
  for (const { span, reason, about, isCertain } of factsOf(facts, "candidate")) {
    const isRead = about === undefined ? wasRead(span) : known.has(about);
    if (isCertain || !isRead) unread.push({ file: span.file, line: span.line, reason });
    if (about !== undefined) known.add(about);
  }
  return [...groupBy(unread, ({ file }) => file).values()].flatMap((inFile) => inFile.sort((a, b) => a.line - b.line));
}

function nameIn(fact: Fact): string[] {
  if (fact.kind === "method" || fact.kind === "owner") return [fact.name];
  if (fact.kind === "meta") return [fact.key, ANY_KEY];
  if (fact.kind === "constant") return [String(fact.value)];
  if (fact.kind === "error") return [String(fact.code)];
  if (fact.kind === "setting" || fact.kind === "settings") {
    const names = fact.kind === "setting" ? [fact.name] : Object.keys(propertiesOf(fact.body?.schema));
    return [ANY_SETTINGS, ...(fact.sides ?? SIDES).map(settingsOfSide), ...names.map(settingCalled)];
  }
  return fact.kind === "addition" && fact.resultType !== null ? [fact.resultType] : [];
}

/** A name in passing, as in the description of a field, doesn't make its table read. */
function readsItsLines(fact: Fact): boolean {
  if (fact.kind === "method") return !has([fact], "named", "used") || (fact.params ?? fact.result) !== undefined;
  if (fact.kind === "meta") return !has([fact], "named", "used") || fact.body !== undefined;
  return !ABOUT_NO_SHAPE.has(fact.kind);
}

/** Tells whether a span shares a line with any of these, without comparing it with each. */
function coverage(spans: Span[]): (span: Span) => boolean {
  const linesByFile = new Map<string, Uint8Array>();
  for (const [file, inFile] of groupBy(spans, ({ file }) => file)) {
    const lines = new Uint8Array(inFile.reduce((last, { end }) => Math.max(last, end), 0) + 1);
    for (const { line, end } of inFile) lines.fill(1, line, end + 1);
    linesByFile.set(file, lines);
  }
  return ({ file, line, end }) =>
    linesByFile
      .get(file)
      ?.subarray(line, end + 1)
      .includes(1) ?? false;
}
