import { namespaceOf } from "../../core/methods.js";
import { counted } from "../../model/names.js";
import { type Fact, factsOf } from "../facts.js";
import type { Evidence } from "../handshake/evidence.js";
import type { Page } from "../page.js";
import { codeSpans, subjectOf, wordsOf } from "../prose/scope.js";
import { resolveMethods } from "../resolve/methods.js";
import { identifierSpans } from "../spans.js";
import { coreType } from "../typescript/core.js";
import type { Glance } from "./glance.js";

/** What the documents show of an extension, by which its files are known. */
export interface Marks {
  id: string;
  evidence: Evidence;
  methods: string[];
  namespaces: ReadonlySet<string>;
  /** The types that they declare. */
  declared: ReadonlySet<string>;
  /** The schema files from which they take the settings. */
  settingsFiles: ReadonlySet<string>;
  /** The words of their code spans. */
  mentioned: ReadonlySet<string>;
}

export function marksOf(pages: Page[], facts: Fact[]): Marks {
  const [{ id, evidence }] = pages as [Page];
  const methods = resolveMethods(facts).map(({ name }) => name);
  const spans = pages.flatMap(({ outline }) => outline.blocks.flatMap(({ text }) => codeSpans(text)));
  return {
    ...{ id, evidence, methods },
    namespaces: new Set(methods.map(namespaceOf)),
    declared: new Set(factsOf(facts, "type").map(({ name }) => name)),
    settingsFiles: new Set(factsOf(facts, "settings").flatMap(({ body }) => body?.file ?? [])),
    mentioned: new Set(spans.flatMap((span) => span.match(/\w+/g) ?? [])),
  };
}

/** Why a file belongs to the extension; undefined if it doesn't. */
export function tieTo(marks: Marks, { file, text, types, methods }: Glance, isLinked: boolean): string | undefined {
  const ownTypes = types.filter((name) => !coreType(name));
  if (ownTypes.length === 0) return undefined;
  const sharedMethods = marks.methods.filter((method) => methods.has(method));
  if (sharedMethods.length > 0) return `It declares ${listed(sharedMethods, "method")}.`;
  if (identifierSpans(text, marks.id).length > 0) return `It declares types, and names ${marks.id}.`;
  if (isLinked && !marks.settingsFiles.has(file)) return "The spec links it.";
  const isNamedForIt = (name: string): boolean => wordsOf(name).join(" ").includes(subjectOf(marks.id));
  const settings = ownTypes.find((name) => isNamedForIt(name) && marks.evidence.namesSettingsType(name, []));
  if (settings !== undefined) return `It declares the extension's settings, ${settings}.`;
  // One name of one word, such as `Entry`, may well be a coincidence.
  const shared = ownTypes.filter((name) => marks.declared.has(name) || marks.mentioned.has(name));
  const isTelling =
    shared.some((name) => /[a-z][A-Z]/.test(name)) || shared.length > 1 || shared.length === ownTypes.length;
  return isTelling ? `It declares ${listed(shared, "type")}.` : undefined;
}

function listed([first, ...others]: string[], noun: string): string {
  return others.length === 0
    ? `the spec's ${noun} ${first}`
    : `${first} and ${counted(others.length, `other ${noun}`)} of the spec`;
}
