import { ExtgenError, refuse } from "../model/error.js";
import type { Extension } from "../model/extension.js";
import { type Finding, finding } from "../model/finding.js";
import { identifierProblem } from "../model/identifier.js";
import type { Project, Reading } from "../model/project.js";
import { tooLarge } from "../schema/rules/too-large.js";
import { unreadableFile } from "../schema/rules/unreadable-file.js";
import type { Context } from "./context.js";
import { readDeclaredBlocks } from "./declared/blocks.js";
import { readFrontMatter } from "./declared/front-matter.js";
import { configPlace, documentConfig } from "./document-config.js";
import { findAdvertisements } from "./examples/capabilities.js";
import { readFences } from "./examples/fences.js";
import { readExtension } from "./extension.js";
import { type Identity, identify, reportMalformedKeys } from "./identifier/identify.js";
import { lineOf, outlineOf } from "./markdown/outline.js";
import { parseMarkdown } from "./markdown/parse.js";
import { invalidIdentifier } from "./rules/invalid-identifier.js";
import { missingIdentifier } from "./rules/missing-identifier.js";
import { identifierSpans } from "./spans.js";

/** What one document says. */
export interface DocumentReading extends Reading {
  /** The other files that the result depends on, even if it is an error. */
  links: string[];
  /** How firmly it claims its extension, which decides among documents that name the same one. */
  basis?: Identity["basis"];
}

/** An extension, or the reason why there is none. */
type Outcome = { extension: Extension; basis: Identity["basis"] } | string;

/** Reads one document, without regard to the others. A fault in it becomes a finding. */
export async function readDocument(project: Project, file: string): Promise<DocumentReading> {
  const findings: Finding[] = [];
  const links = new Set<string>();
  const outcome = await interpret({ project, findings, links }, file).catch((error) => {
    findings.push(...findingsOf(error, file));
    return undefined;
  });
  const nothing = { extensions: [], skipped: [], findings, links: [...links] };
  if (outcome === undefined || findings.some(({ level }) => level === "error")) return nothing;
  if (typeof outcome === "string") return { ...nothing, skipped: [{ file, reason: outcome }] };
  const { extension, basis } = outcome;
  return {
    ...nothing,
    extensions: [extension],
    basis,
    findings: findings.map((found) => ({ ...found, id: extension.id })),
  };
}

async function interpret(collected: Omit<Context, "outline">, file: string): Promise<Outcome> {
  const { project, findings } = collected;
  const configured = documentConfig(project.config, file);
  if (configured.ignore) return `${project.config.file} says to ignore it.`;
  const text = project.tree.read(file);
  if (text === undefined) throw new ExtgenError(`${file} does not exist.`);
  if (text.includes("\0")) throw new ExtgenError("The file is not UTF-8 text. Save it as UTF-8.");

  const front = readFrontMatter(text, file, findings);
  const isFrontMatterSound = findings.length === 0;
  const root = parseMarkdown(text, file);
  const context = { ...collected, outline: outlineOf(root, text, file) };
  const title = front.title?.value ?? context.outline.sections[0]?.title ?? null;
  const declared = readDeclaredBlocks(context, front.extension !== undefined);
  const fences = readFences(context.outline, declared.fences);
  const advertisements = findAdvertisements(fences);
  reportMalformedKeys(context, advertisements);

  const id = configured.id ?? front.extension?.value;
  const identity: Identity | string =
    id === undefined
      ? identify(context, advertisements, title ?? "")
      : {
          id,
          line: (id === front.extension?.value && front.extension.line) || firstLineWith(id, text),
          basis: "declared",
        };
  if (typeof identity === "string") {
    const [fence] = declared.fences;
    const message =
      "This block declares a schema, but the document names no extension. Add `extension: ID` to its front matter.";
    if (fence && isFrontMatterSound) refuse(missingIdentifier, message, { file, line: lineOf(fence) });
    return identity;
  }
  const problem = identifierProblem(identity.id);
  if (problem) {
    const place = configured.id === undefined ? { file, line: identity.line } : configPlace(project.config, file, "id");
    refuse(invalidIdentifier, `${JSON.stringify(identity.id)} is not an identifier: ${problem}.`, place);
  }

  const own = documentConfig(project.config, file, identity.id);
  const extension = await readExtension(context, { identity, title, configured: own, front, declared, fences });
  return { extension, basis: identity.basis };
}

function firstLineWith(id: string, text: string): number {
  return text.slice(0, identifierSpans(text, id)[0]?.start ?? 0).split("\n").length;
}

function findingsOf(error: unknown, file: string): Finding[] {
  // Parsers recurse, so nesting that no limit counts, as in a TypeScript type, ends here.
  if (error instanceof RangeError) {
    return [finding(tooLarge, { file, line: 1, message: "Something in this document is nested too deeply to read." })];
  }
  if (!(error instanceof ExtgenError)) throw error;
  return error.findings.length > 0
    ? error.findings
    : [finding(unreadableFile, { file, line: 1, message: error.message })];
}
