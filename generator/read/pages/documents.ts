import { posix } from "node:path";
import { type Tree, upwardsFrom } from "../../model/tree.js";
import { type Context, warn } from "../context.js";
import { sectionAt } from "../markdown/sections.js";
import { type Document, openDocument } from "../open.js";

/** A spec's document and its further pages, each followed by the MDX partials that it shows. No file comes twice. */
export function documentsOf(context: Context, first: Document, pages: string[]): Document[] {
  const seen = new Set([first.outline.file]);
  const documents = withPartials(context, first, seen);
  for (const page of pages) {
    if (seen.has(page)) continue;
    seen.add(page);
    context.links.add(page);
    documents.push(...withPartials(context, openDocument(context.project, page, context.findings), seen));
  }
  return documents;
}

function withPartials(context: Context, document: Document, seen: Set<string>): Document[] {
  const { project, findings, links } = context;
  const { outline } = document;
  // A line of another extension's part is blank.
  const uses = document.partials.filter(({ line }) => outline.lines[line - 1] !== "");
  const partials = uses.flatMap(({ path, line }) => {
    const file = fileFor(path, outline.file, project.tree);
    if (file === undefined) {
      const message = `This line shows ${path}, which is not in the repository, so what it says is not read.`;
      warn(context, { file: outline.file, line }, message, "Correct the path.");
    }
    if (file === undefined || seen.has(file)) return [];
    seen.add(file);
    links.add(file);
    const previous = outline.blocks.findLast((block) => block.line < line);
    const host = { section: sectionAt(outline, line) ?? previous?.section, previous };
    return withPartials(context, openDocument(project, file, findings, host), seen);
  });
  return [document, ...partials];
}

/** A path such as `/snippets/a.mdx` or `@site/docs/a.mdx` starts at the site's root, which is some folder above. */
function fileFor(path: string, from: string, tree: Tree): string | undefined {
  const home = posix.dirname(from);
  const roots = path.startsWith(".") ? [home] : upwardsFrom(home);
  return roots
    .map((root) => posix.join(root, path.replace(/^[@~]\w*\//, "")))
    .find((file) => tree.kind(file) === "file");
}
