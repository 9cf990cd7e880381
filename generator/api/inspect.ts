import type { Declaration, Surface } from "../model/declarations.js";
import type { Extension } from "../model/extension.js";
import type { Reading } from "../model/project.js";
import type { LocatedSchema } from "../model/shape.js";
import { mapShapes } from "../model/surface.js";
import { findDocuments, unreadLibraries } from "../read/project.js";
import { readFiles } from "../workspace/read.js";
import { inWorkspace, shownFindings, shownPath, type Workspace } from "../workspace/workspace.js";
import type { ReadOptions } from "./options.js";

/** Reads the specs. Faults in them are findings, and files are relative to `cwd`. */
export function inspect(options: ReadOptions = {}): Promise<Reading> {
  return inWorkspace(options, async (workspace) => {
    const { extensions, skipped, findings } = await readFiles(workspace, findDocuments(workspace), options.onProgress);
    return {
      extensions: extensions.map((extension) => shownExtension(workspace, extension)),
      skipped: skipped.map(({ file, reason }) => ({ file: shownPath(workspace, file), reason })),
      findings: shownFindings(workspace, findings),
    };
  });
}

function shownExtension(workspace: Workspace, extension: Extension): Extension {
  const path = (file: string): string => shownPath(workspace, file);
  const shown = <T extends { file: string }>(item: T): T => ({ ...item, file: path(item.file) });
  const located = <T extends LocatedSchema>(read: T): T => ({
    ...shown(read),
    locate: (pointer: string) => shown(read.locate(pointer)),
  });
  const declared = <T extends Declaration>(item: T): T => ({ ...shown(item), origins: item.origins.map(shown) });
  const surface = (read: Surface): Surface => {
    const { settings, types, methods, meta, additions, errors, constants } = mapShapes(read, located);
    return {
      settings,
      types: types.map((type) => ({ ...located(type), origins: type.origins.map(shown) })),
      methods: methods.map(declared),
      meta: meta.map(declared),
      additions: additions.map(declared),
      errors: errors.map(declared),
      constants: constants.map(declared),
    };
  };
  const { fallback, accounts, rivals, requirements, examples, messageExamples, taken, unread } = extension;
  return {
    ...shown(extension),
    ...surface(extension),
    fallback: fallback && shown(fallback),
    accounts: accounts.map((account) => ({ ...account, ...surface(account) })),
    rivals: rivals.map((rival) => ({ ...rival, shape: located(rival.shape) })),
    requirements: requirements.map(shown),
    examples: examples.map(shown),
    messageExamples: messageExamples.map(shown),
    taken: taken.map(shown),
    unread: [...unread, ...unreadLibraries(workspace.tree, extension)].map(shown),
    pages: extension.pages.map(path),
    links: extension.links.map(path),
  };
}
