import { posix } from "node:path";
import type { TakenFile } from "../../model/extension.js";
import type { Tree } from "../../model/tree.js";
import { layoutOf } from "../layout.js";
import type { Page } from "../page.js";
import { type Marks, tieTo } from "./belonging.js";
import { type Glance, glanceAt } from "./glance.js";
import { byEdition, isIllustration, isNewestRevision, likelyFiles, SCHEMA_FILE, TYPESCRIPT_FILE } from "./search.js";

export interface Chosen extends TakenFile {
  /** The document links it, or the config names it. */
  isNamed: boolean;
}

export interface Choice {
  sources: Chosen[];
  schemas: Chosen[];
  /** Schema files that say again what a source says. */
  generated: TakenFile[];
  /** Files that come close, with the reason why they weren't taken. */
  near: TakenFile[];
}

/** Finds the files that belong to an extension whose config names none. */
export function chooseFiles(tree: Tree, pages: Page[], document: string, marks: () => Marks): Choice {
  const linked = new Set(pages.flatMap(linkedFiles));
  const { own, undated } = byEdition(likelyFiles(tree, document), document);
  const belonging = (files: Iterable<string>): (Chosen & { glance: Glance })[] =>
    [...files].flatMap((file) => {
      const glance = glanceAt(tree, file);
      const reason = glance && !glance.isCore ? tieTo(marks(), glance) : undefined;
      return glance && reason ? { file, reason, glance, isNamed: linked.has(file) } : [];
    });

  const ofEdition = belonging(new Set([...linked, ...own]));
  const shared = ofEdition.some(({ file }) => own.includes(file))
    ? []
    : belonging(undated.filter((it) => !linked.has(it)));
  const near: TakenFile[] = [];
  const taken = [...ofEdition, ...shared].filter((candidate) => {
    const objection = objectionTo(candidate, shared.includes(candidate), tree, document);
    if (objection) near.push({ file: candidate.file, reason: `${candidate.reason} ${objection}` });
    return !objection;
  });

  const sources = taken.filter(({ file }) => TYPESCRIPT_FILE.test(file));
  const choice: Choice = { sources, schemas: [], generated: [], near };
  for (const schema of taken.filter((it) => !sources.includes(it))) {
    const source = sources.find(({ glance }) => isGeneratedFrom(glance, schema.glance));
    if (!source) choice.schemas.push(schema);
    else
      choice.generated.push({
        file: schema.file,
        reason: `It has the types of ${source.file}, so it isn't compared a second time.`,
      });
  }
  return choice;
}

function objectionTo(
  { glance }: { glance: Glance },
  isUndated: boolean,
  tree: Tree,
  document: string,
): string | undefined {
  if (glance.isImplementation) return "It wasn't taken, because it is an implementation.";
  const { edition } = layoutOf(document);
  const isOutdated = isUndated && edition !== null && edition !== "draft" && !isNewestRevision(tree, document);
  return isOutdated ? `It wasn't taken, because it has moved on since ${edition}.` : undefined;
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
