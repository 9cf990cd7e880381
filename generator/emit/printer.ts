import { isJsonObject, type Json } from "../model/json.js";
import { unicodeEscape } from "../text/printable.js";

// Every piece of spec text that reaches generated code passes through here.

/** A JavaScript expression for a value, which is its literal type too. */
export function literal(value: Json): string {
  const json = JSON.stringify(value).replace(/[\u2028\u2029]|<(?=\/script|!--)/gi, unicodeEscape);
  // Written any other way, a `__proto__` key would set the prototype.
  return json.replace(/(?<=[{,])"__proto__":/g, '["__proto__"]:');
}

/** A value as a person would type it. */
export function expression(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(expression).join(", ")}]`;
  if (!isJsonObject(value)) return literal(value);
  const properties = Object.entries(value).map(([key, item]) => property(key, item));
  return properties.length > 0 ? `{ ${properties.join(", ")} }` : "{}";
}

export function property(key: string, value: Json): string {
  return `${keyText(key)}: ${expression(value)}`;
}

/** A key of an object or of its type. */
export function keyText(key: string): string {
  return key === "__proto__" ? `[${literal(key)}]` : /^[A-Za-z_$][\w$]*$/.test(key) ? key : literal(key);
}

/** An object of code, without the members that are undefined. */
export function record(members: Record<string, string | undefined>): string {
  const given = Object.entries(members).filter(([, code]) => code !== undefined);
  return `{ ${given.map(([key, code]) => `${key}: ${code}`).join(", ")} }`;
}

/** A JSDoc comment, ending in a line break; nothing for empty text. `tags` are extgen's own, such as `@deprecated`. */
export function docComment(text: string | null, tags: string[] = []): string {
  if (!text && tags.length === 0) return "";
  // An `@` that starts a word would start a tag, and the text would end there.
  const prose = commentText(text ?? "").replace(/(?<=^|[\s*])@/g, "\\@");
  const lines = [prose.trim(), ...tags.map(commentText)].filter(Boolean).join("\n").split("\n");
  if (lines.length === 1) return lines[0] ? `/** ${lines[0]} */\n` : "";
  return `/**\n${lines.map((line) => ` * ${line}`.trimEnd()).join("\n")}\n */\n`;
}

export function descriptionOf(schema: Json | undefined): string | null {
  const text = isJsonObject(schema) ? (schema.description ?? schema.title) : undefined;
  return typeof text === "string" ? text : null;
}

/** The JSDoc comment for a type or a field. */
export function schemaComment(schema: Json | undefined): string {
  if (!isJsonObject(schema)) return "";
  const tags = [
    ...(schema.default === undefined ? [] : [`@default ${literal(schema.default).replaceAll("@", unicodeEscape)}`]),
    ...(schema.deprecated === true ? ["@deprecated"] : []),
  ];
  return docComment(descriptionOf(schema), tags);
}

/** Text that can neither end a comment nor act as a directive to a compiler or bundler. */
export function commentText(text: string): string {
  return text
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replaceAll("*/", "*\\/")
    .replace(
      /([@#])(?=ts-|jsx|internal|license|preserve|__PURE__|__NO_SIDE_EFFECTS__|\s*source(?:Mapping)?URL)/g,
      "$1\\",
    );
}

export function jsonFile(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
