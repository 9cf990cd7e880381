import type { Json } from "../model/json.js";

// Every piece of spec text that reaches generated code passes through here.

/** A JavaScript expression for a value. */
export function literal(value: Json): string {
  const json = JSON.stringify(value).replace(/[\u2028\u2029]|<(?=\/script|!--)/gi, unicodeEscape);
  // In an object literal, a `__proto__` key would set the prototype.
  return typeof value === "object" && json.includes('"__proto__":') ? `JSON.parse(${literal(json)})` : json;
}

/** A JSDoc comment, ending in a line break; nothing for empty text. */
export function docComment(text: string): string {
  const lines = commentText(text).trim().split("\n");
  if (lines.length === 1) return lines[0] ? `/** ${lines[0]} */\n` : "";
  return `/**\n${lines.map((line) => ` * ${line}`.trimEnd()).join("\n")}\n */\n`;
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

function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
