import { posix } from "node:path";
import type { Project } from "../../model/project.js";
import { documentConfig } from "../document-config.js";
import { dependenciesIn } from "../identifier/dependencies.js";
import { identify } from "../identifier/identify.js";
import { callsItselfExtension, isProposal, speaksAsExtension } from "../identifier/role.js";
import { type Document, openDocument } from "../open.js";
import { attempt } from "../problems.js";
import { isAsideTitle } from "../prose/scope.js";
import { oncePerKey } from "../remember.js";
import { ABSTRACTS, GUIDES } from "../words/pages.js";
import { type Standing, standingOf } from "./standing.js";

/** What a document is on its own, which decides whether it is a page of another. */
export interface Survey {
  defines: Map<string, Standing>;
  /** It is a guide, a proposal, a working paper or the like, which is no page of any spec. */
  isApart: boolean;
  /** It reads like a whole spec, even if it names no extension. */
  isWhole: boolean;
  /** The extensions that it builds on, and so is no part of. */
  buildsOn: ReadonlySet<string>;
}

const APART: Survey = { defines: new Map(), isApart: true, isWhole: false, buildsOn: new Set() };
const remembered = oncePerKey<Survey>();

export function surveyOf(project: Project, file: string): Survey {
  // A fault in the file is reported when it is read for itself.
  return remembered(project, file, () => attempt([], () => surveyed(project, file)) ?? APART);
}

function surveyed(project: Project, file: string): Survey {
  if (documentConfig(project.config, file).ignore) return APART;
  const document = openDocument(project, file, []);
  const { outline } = document;
  const title = document.title ?? "";
  const found = identify({ project, outline, findings: [], links: new Set() }, document);
  const identities = Array.isArray(found) ? found : [];
  const isHelp = [title, posix.parse(file).name].some((name) => GUIDES.areIn(name) || isAsideTitle(name));
  // A copy, since its strings would keep the document in memory.
  return structuredClone({
    defines: new Map(identities.map((identity) => [identity.id, standingOf(identity)])),
    isApart: isHelp || isProposal(outline, title) || (!Array.isArray(found) && found.isApart),
    isWhole: isWhole(document, title),
    buildsOn: dependenciesIn(outline),
  });
}

function isWhole({ outline }: Document, title: string): boolean {
  const hasAbstract = outline.sections.some((section) => ABSTRACTS.include(section.title));
  return callsItselfExtension(title) || (hasAbstract && speaksAsExtension(outline, title, false));
}
