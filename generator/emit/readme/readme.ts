import { code, fenced, inline, table } from "../../text/markdown.js";
import type { MainEntry } from "../entries.js";
import { literal } from "../printer.js";

/** The generated package's README. `references` has a part for each entry. */
export function readme(name: string, entries: MainEntry[], references: string[]): string {
  const rows = entries.map(({ extension: { id, stage, fallback }, subpath, revisions }) => [
    code(id),
    [subpath, ...revisions.map((revision) => revision.subpath)].map((it) => code(`${name}/${it}`)).join(", "),
    stage ?? "",
    fallback?.mode ?? "core",
  ]);
  const isExperimental = entries.some(({ extension }) => extension.stage === "experimental");
  const blocks = [
    `# ${inline(name)}`,
    "Typed guards, validators and SDK plugins for these Model Context Protocol extensions. Each is off until you install its plugin.",
    isExperimental && "Extensions marked experimental may change or go away.",
    table(["Extension", "Import from", "Stage", "Fallback"], rows),
    entries[0] && usage(name, entries[0].extension.id),
    "Each type below is a validator too, with `is`, `parse` and `errors`. Add `/schema.json` to an import path for the JSON Schema.",
    ...references,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

function usage(name: string, id: string): string {
  const example = `import { hasExtension } from ${literal(name)};

if (hasExtension(capabilities, ${literal(id)})) {
  capabilities.extensions[${literal(id)}]; // validated and typed
}`;
  return fenced("ts", example);
}
