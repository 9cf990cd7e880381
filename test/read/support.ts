import { readProject } from "../../generator/read/project.js";
import { typeText } from "../support/facts.js";
import { memoryProject } from "../support/memory-project.js";

export const ID = "com.example/ledger";

/** Markdown from a template in which ´ stands for a backtick. */
export const md = (strings, ...values) => String.raw({ raw: strings }, ...values).replaceAll("´", "`");

export const fence = (label, body) =>
  `\`\`\`${label}\n${typeof body === "string" ? body : JSON.stringify(body, null, 2)}\n\`\`\`\n`;

/** A document in the declared form. Its body starts on line 4. */
export const declared = (body = "", id = ID) => `---\nextension: ${id}\n---\n${body}`;

/** A document in prose. Its body starts on line 5. */
export const prose = (body, id = ID) => `# Ledger\n\n**Extension identifier:** \`${id}\`\n\n${body}`;

/** A capability example whose message shows its side. */
export const advertised = (side, settings, id = ID) =>
  fence("json", { [side === "client" ? "params" : "result"]: { capabilities: { extensions: { [id]: settings } } } });

export function read(text, files = {}, config = undefined) {
  const configFile = config ? { "extgen.config.json": JSON.stringify(config, null, 2) } : {};
  return readProject(memoryProject({ "specs/ledger.md": text, ...files, ...configFile }));
}

/** The extension that a document defines, which must read without a finding. */
export async function extensionOf(...input) {
  const { extensions, findings, skipped } = await read(...input);
  if (findings.length > 0 || extensions.length !== 1) throw new Error(JSON.stringify({ findings, skipped }));
  return extensions[0];
}

/** A settings schema in one line, such as `a: string[], b?: number`. */
export function outline(shape) {
  return shape && typeText(shape.schema).replace(/^\{ | \}$/g, "");
}

/** The line on which `part` first occurs. */
export const lineOf = (text, part) => text.slice(0, text.indexOf(part)).split("\n").length;

/** The names of the settings in some prose, as "the client's / the server's". */
export const namesBySide = async (body) => {
  const { settings } = await extensionOf(prose(body));
  const names = (side) => Object.keys(settings[side]?.schema.properties ?? {}).join();
  return `${names("client")} / ${names("server")}`;
};
