import type { DocumentConfig } from "../model/config.js";
import { refuse } from "../model/error.js";
import type { Finding } from "../model/finding.js";
import type { Project } from "../model/project.js";
import { unreadableFile } from "../schema/rules/unreadable-file.js";
import { type FrontMatter, readFrontMatter } from "./declared/front-matter.js";
import { documentConfig } from "./document-config.js";
import { type Host, type Outline, outlineOf } from "./markdown/outline.js";
import { type Markdown, parseMarkdown } from "./markdown/parse.js";

/** A Markdown file, parsed and not yet interpreted. */
export interface Document extends Pick<Markdown, "faults" | "partials"> {
  text: string;
  title: string | null;
  front: FrontMatter;
  configured: DocumentConfig;
  outline: Outline;
}

/** Throws an `ExtgenError` if the file can't be read. Faults in its front matter are added to `findings`. */
export function openDocument(project: Project, file: string, findings: Finding[], host?: Host): Document {
  const text = project.tree.read(file);
  if (text === undefined) refuse(unreadableFile, `${file} does not exist.`, { file, line: 1 });
  if (text.includes("\0")) refuse(unreadableFile, "The file is not UTF-8 text. Save it as UTF-8.", { file, line: 1 });
  const front = readFrontMatter(text, file, findings);
  const { faults, partials, ...root } = parseMarkdown(text, file);
  const outline = outlineOf(root, text, file, host);
  const title = front.title?.value ?? outline.sections[0]?.title ?? null;
  return { text, title, front, configured: documentConfig(project.config, file), outline, faults, partials };
}
