import type { Extension, Shape } from "../model/extension.js";
import type { Reading } from "../model/project.js";
import { findDocuments } from "../read/project.js";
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
  const shown = <T extends { file: string }>(item: T): T => ({ ...item, file: shownPath(workspace, item.file) });
  const shape = (read: Shape): Shape => ({ ...shown(read), locate: (pointer) => shown(read.locate(pointer)) });
  const optional = (read: Shape | null): Shape | null => read && shape(read);
  return {
    ...shown(extension),
    settings: { client: optional(extension.settings.client), server: optional(extension.settings.server) },
    rivals: extension.rivals.map((rival) => ({ ...rival, shape: shape(rival.shape) })),
    methods: extension.methods.map((method) => ({
      ...method,
      params: optional(method.params),
      result: optional(method.result),
    })),
    messages: extension.messages.map(shape),
    links: extension.links.map((file) => shownPath(workspace, file)),
  };
}
