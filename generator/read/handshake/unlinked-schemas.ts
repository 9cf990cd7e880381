import { posix } from "node:path";
import { SIDES } from "../../model/declarations.js";
import { spanAt } from "../../model/place.js";
import { parseJson } from "../../schema/json-source.js";
import { shapeOf } from "../context.js";
import { layoutOf } from "../layout.js";
import type { Page } from "../page.js";
import { attempt } from "../problems.js";
import type { SettingsFact } from "./facts.js";
import { namedParts } from "./in-schema-files.js";

/** Where repositories keep a `schema.json`, from the document's folder or one above it. */
const USUAL_FOLDERS = [".", "schema/EDITION", "schema", "schemas", "generated", "src/generated"];

/** The settings in a `schema.json` that the document doesn't link. Only lint looks at these, so a fault is no error. */
export function unlinkedSchemas(page: Page): SettingsFact[] {
  const { outline, project } = page;
  const edition = layoutOf(outline.file).edition ?? "draft";
  const folders = posix
    .dirname(outline.file)
    .split("/")
    .map((_, index, all) => all.slice(0, all.length - index).join("/"));
  const file = [...folders, "."]
    .flatMap((folder) =>
      USUAL_FOLDERS.map((usual) => posix.join(folder, usual.replace("EDITION", edition), "schema.json")),
    )
    .find((path) => project.tree.kind(path) === "file");
  if (file === undefined || page.links.has(file) || page.openSides.length === 0) return [];
  const read = (): SettingsFact[] => {
    const source = parseJson(project.tree.read(file) ?? "", file);
    return namedParts(source, page).map(({ pointer, sides = SIDES }) => {
      const body = shapeOf({ ...page, links: new Set() }, source, "schema-file", { pointer });
      return { kind: "settings", sides, body, span: spanAt(body), authority: "unlinked-schema" };
    });
  };
  return attempt([], read) ?? [];
}
