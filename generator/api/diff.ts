import { diffDefinitions, diffShapes } from "../gate/schema/diff.js";
import { ExtgenError } from "../model/error.js";
import { isFailure } from "../model/finding.js";
import { counted } from "../model/names.js";
import type { Shape } from "../model/shape.js";
import type { Report } from "../report/report.js";
import { saysNothing } from "../schema/dialect.js";
import { parseJson } from "../schema/json-source.js";
import { loadShape } from "../schema/load.js";
import { definitionsOf } from "../schema/refs.js";
import { inWorkspace, shownPath } from "../workspace/workspace.js";

export interface DiffOptions {
  cwd?: string | undefined;
  /** Also fail on changes that need review. */
  strict?: boolean | undefined;
}

/** Applies the gate's schema rules to two JSON Schema files. Files that hold only definitions are compared by those. */
export async function diff(
  oldFile: string,
  newFile: string,
  { cwd, strict = false }: DiffOptions = {},
): Promise<Report> {
  const load = async (definitions: boolean): Promise<[Shape, Shape]> => [
    await schemaFile(oldFile, cwd, definitions),
    await schemaFile(newFile, cwd, definitions),
  ];
  const roots = await load(false);
  const libraries = roots.every(({ schema }) => saysNothing(schema)) ? await load(true) : undefined;
  const findings = libraries ? diffDefinitions(...libraries) : diffShapes(...roots);
  const compared = libraries
    ? counted(Object.keys(definitionsOf(libraries[0].schema)).length, "definition")
    : "1 schema";
  const breaks = findings.filter(({ level }) => level === "breaking").length;
  const ok = !findings.some((found) => isFailure(found, strict));
  return { command: "diff", ok, findings, strict, summary: `${compared} compared, ${counted(breaks, "break")}` };
}

function schemaFile(given: string, cwd: string | undefined, definitions: boolean): Promise<Shape> {
  return inWorkspace({ cwd, paths: [given] }, async (workspace) => {
    const [file = ""] = workspace.paths;
    const text = workspace.tree.read(file);
    if (text === undefined) throw new ExtgenError(`${given} is not a file.`);
    const { shape } = loadShape(parseJson(text, file), "schema-file", workspace.tree, { definitions });
    const locate: Shape["locate"] = (pointer) => {
      const place = shape.locate(pointer);
      return { ...place, file: shownPath(workspace, place.file) };
    };
    return { ...shape, file: shownPath(workspace, file), locate };
  });
}
