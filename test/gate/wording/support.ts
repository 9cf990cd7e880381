import { diffExtension } from "../../../generator/gate/extension.js";
import { readProject } from "../../../generator/read/project.js";
import { memoryProject } from "../../support/memory-project.js";

/** The extension that a document defines, with its identifier given by the config. */
export async function spec(text, id = "com.example/a") {
  const config = JSON.stringify({ documents: { "specs/a.md": { id } } });
  const { extensions, findings } = await readProject(
    memoryProject({ "specs/a.md": text, "extgen.config.json": config }),
  );
  if (!extensions[0]) throw new Error(JSON.stringify(findings));
  return extensions[0];
}

export const diff = async (before, after) => diffExtension(await spec(before), await spec(after));
export const rules = async (before, after) => (await diff(before, after)).map(({ rule }) => rule);

export const fence = (code, language = "") => `\`\`\`${language}\n${code}\n\`\`\``;
export const json = (value) => fence(JSON.stringify(value, null, 2), "json");

/** A table from rows whose cells are parted by " | ", the header first. */
export function table(header, ...rows) {
  return [header, header.replace(/[^|]+/g, " --- "), ...rows].map((row) => `| ${row} |`).join("\n");
}

/** A text as it is, and with each `from` replaced by the `to` after it. */
export function edit(text, ...replacements) {
  let after = text;
  for (let index = 0; index < replacements.length; index += 2) {
    if (!after.includes(replacements[index])) throw new Error(`The text lacks ${replacements[index]}.`);
    after = after.replaceAll(replacements[index], replacements[index + 1]);
  }
  return [text, after];
}
