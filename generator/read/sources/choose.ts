import { posix } from "node:path";
import type { TakenFile } from "../../model/extension.js";
import type { Tree } from "../../model/tree.js";
import type { Context } from "../context.js";
import { layoutOf } from "../layout.js";
import type { Page } from "../page.js";
import { type Marks, type Tie, tieTo } from "./belonging.js";
import { type Glance, glanceAt } from "./glance.js";
import { filesInReach, isIllustration, isNewestRevision, likelyFiles, SCHEMA_FILE, TYPESCRIPT_FILE } from "./search.js";

export interface Chosen extends Tie {
  file: string;
  glance: Glance;
  isLinked: boolean;
  /** The document is a dated revision, and the file belongs to none, so it may have moved on since. */
  isBorrowed: boolean;
}

export interface Choice {
  sources: Chosen[];
  schemas: Chosen[];
  /** Schema files that say again what a source says. */
  generated: TakenFile[];
  /** Files that come close, with the reason why they weren't taken. */
  near: TakenFile[];
}

const ADVICE = 'To have it read, name it under "messages" in the config.';

/** Finds the files that belong to an extension whose config names none. */
export function chooseFiles({ project: { tree }, outline, links }: Context, pages: Page[], marks: () => Marks): Choice {
  const document = outline.file;
  const choice: Choice = { sources: [], schemas: [], generated: [], near: [] };
  const unreadable = likelyFiles(tree, document).filter((file) => TYPESCRIPT_FILE.test(file) && !glanceAt(tree, file));
  choice.near.push(
    ...unreadable.map((file) => ({ file, reason: "It is too large or isn't UTF-8, so it wasn't read." })),
  );
  const belonging = belongingFiles(tree, document, new Set(pages.flatMap(linkedFiles)), marks);
  // A file that a `$ref` leads to has been read as part of that schema.
  const candidates = belonging.filter(({ file, isLinked }) => isLinked || !links.has(file));
  const sourcesFirst = candidates.toSorted((a, b) => Number(isSchema(a)) - Number(isSchema(b)));
  for (const candidate of sourcesFirst) {
    const { file, reason, glance } = candidate;
    const objection = objectionTo(candidate, tree, document);
    const source = isSchema(candidate) && choice.sources.find((it) => isGeneratedFrom(it.glance, glance));
    if (objection) choice.near.push({ file, reason: `${reason} It wasn't taken, because ${objection}. ${ADVICE}` });
    else if (source) choice.generated.push({ file, reason: `It repeats ${source.file}, so it isn't compared again.` });
    else choice[isSchema(candidate) ? "schemas" : "sources"].push(candidate);
  }
  return choice;
}

function isSchema({ file }: Chosen): boolean {
  return SCHEMA_FILE.test(file);
}

/** An edition that has files of its own takes no others, unless the document links them. */
function belongingFiles(tree: Tree, document: string, linked: Set<string>, marks: () => Marks): Chosen[] {
  const isDated = /^\d/.test(layoutOf(document).edition ?? "");
  const belonging = (files: string[]): Chosen[] =>
    files.flatMap((file) => {
      const glance = glanceAt(tree, file);
      const isLinked = linked.has(file);
      const tie = glance && !glance.isCore ? tieTo(marks(), glance, isLinked) : undefined;
      if (!glance || !tie) return [];
      return { file, ...tie, glance, isLinked, isBorrowed: isDated && layoutOf(file).edition === null };
    });
  const { own, undated } = filesInReach(tree, document);
  const ofEdition = belonging(own);
  const others = [
    ...[...linked].filter((file) => !own.includes(file)),
    ...(ofEdition.length > 0 ? [] : undated.filter((file) => !linked.has(file))),
  ];
  return [...ofEdition, ...belonging(others)];
}

function objectionTo(
  { glance, rival, isBorrowed, isLinked }: Chosen,
  tree: Tree,
  document: string,
): string | undefined {
  if (glance.isImplementation) return "it is an implementation";
  if (rival !== undefined && !isLinked) return `it names ${rival} first`;
  return isBorrowed && !isLinked && !isNewestRevision(tree, document) ? "it serves a later revision" : undefined;
}

function isGeneratedFrom(source: Glance, schema: Glance): boolean {
  const names = new Set(schema.types);
  const shared = source.types.filter((name) => names.has(name)).length;
  return 2 * shared > Math.min(source.types.length, names.size);
}

/** The source and schema files in the repository that a page links, or names in a code span. */
function linkedFiles({ outline, project: { tree } }: Page): string[] {
  return outline.links.flatMap(({ url }) => {
    const path = url.replace(/[#?].*/s, "");
    if (/^(?:[a-z]+:|\/\/)/i.test(path) || !(TYPESCRIPT_FILE.test(path) || SCHEMA_FILE.test(path))) return [];
    const files = [posix.join(posix.dirname(outline.file), path), posix.join(".", path)];
    return files.find((file) => tree.kind(file) === "file" && !isIllustration(path)) ?? [];
  });
}
