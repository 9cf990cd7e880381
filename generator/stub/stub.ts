import { IndentationText, Project, type SourceFile } from "ts-morph";
import type { Side } from "../model/declarations.js";
import { ExtgenError } from "../model/error.js";
import type { Extension } from "../model/extension.js";
import { writeSkeleton } from "./create.js";
import { marker } from "./parts.js";
import { type Changes, planChanges } from "./update.js";

export interface StubRequest {
  extension: Extension;
  side: Side;
  /** The extension's module, such as `mcp-extensions/search`. */
  importPath: string;
  /** The stub's path, for messages and for its kind of syntax. */
  file: string;
  /** The file's present text, exactly as saved. */
  existing: string | undefined;
}

export interface Stub extends Pick<Changes, "added" | "warnings"> {
  text: string;
}

/** A new stub, or the existing one with what it lacks. Throws an `ExtgenError` for any other existing file. */
export function stubSource({ extension, side, importPath, file, existing = "" }: StubRequest): Stub {
  const isNew = existing.trim() === "";
  // ts-morph would drop a byte order mark and shift every position.
  const bom = existing.startsWith("\uFEFF") ? "\uFEFF" : "";
  const source = parse(file, isNew ? "" : existing.slice(bom.length));
  const stub = { source, extension, side, importPath };
  if (isNew) writeSkeleton(stub);
  else assertUpdatable(source, file, marker(extension.id, side));

  const { edits, added, warnings } = planChanges(stub, isNew);
  let text = source.getFullText();
  const lineEnd = /\r?\n/.exec(text)?.[0] ?? "\n";
  // From the end, so that positions stay true; of two edits at one position, the earlier ends up first.
  for (const { start, length, text: insert } of edits.toSorted((a, b) => a.start - b.start).reverse()) {
    text = text.slice(0, start) + insert.replaceAll("\n", lineEnd) + text.slice(start + length);
  }
  return { text: bom + text, added, warnings };
}

function parse(file: string, text: string): SourceFile {
  const project = new Project({
    useInMemoryFileSystem: true,
    skipLoadingLibFiles: true,
    manipulationSettings: { indentationText: IndentationText.TwoSpaces },
  });
  return project.createSourceFile(file.endsWith(".tsx") ? "stub.tsx" : "stub.ts", text);
}

function assertUpdatable(source: SourceFile, file: string, mark: string): void {
  const lines = source.getFullText().split("\n");
  if (!lines.some((line) => line.trim() === mark)) {
    throw new ExtgenError(`${file} exists, and without the line "${mark}" it isn't this stub. Choose another --out.`);
  }
  const [error] = source.getProject().getProgram().getSyntacticDiagnostics(source);
  if (!error) return;
  const cause = error.getMessageText();
  const message = typeof cause === "string" ? cause : cause.getMessageText();
  throw new ExtgenError(`${file}:${error.getLineNumber()} has a syntax error, so nothing was added: ${message}`);
}
