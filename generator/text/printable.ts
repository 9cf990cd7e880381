/** What moves the cursor, ends a line or reorders text: controls, line separators and bidirectional overrides. */
const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;
/** GitHub's runner obeys `##[command]` anywhere in a line, and Azure's `##vso[command]`. */
const LOG_COMMAND = /(?<=##(?:vso)?)\[/g;

/** One line of untrusted text that does nothing to a terminal or a CI log. Escapes are JSON's, so JSON stays valid. */
export function printable(text: string): string {
  return text
    .replaceAll("\t", " ")
    .replace(UNSAFE, unicodeEscape)
    .replace(LOG_COMMAND, unicodeEscape)
    .replace(/^(\s*):(?=:)/, `$1${unicodeEscape(":")}`);
}

/** {@link printable} for text whose line breaks are meant. */
export function printableLines(text: string): string {
  return text.split("\n").map(printable).join("\n");
}

export function printableJson(value: unknown): string {
  return `${printableLines(JSON.stringify(value, null, 2))}\n`;
}

export function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
