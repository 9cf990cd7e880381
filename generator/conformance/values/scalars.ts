import type { JsonObject } from "../../model/json.js";
import { isFreeText, spacedName } from "./field-names.js";
import type { Random } from "./random.js";

// Every address is under a name or in a range that is reserved for examples, and leads nowhere.
const FORMATS = new Map<unknown, (number: number) => string>([
  ["date-time", (number) => `2026-03-14T09:${10 + (number % 50)}:00Z`],
  ["date", () => "2026-03-14"],
  ["time", () => "09:30:00Z"],
  ["duration", () => "PT5M"],
  ["email", (number) => `user${number}@example.invalid`],
  ["hostname", () => "example.invalid"],
  ["ipv4", () => "192.0.2.1"],
  ["ipv6", () => "2001:db8::1"],
  ["uri", (number) => `https://example.invalid/items/${number}`],
  ["uri-template", () => "https://example.invalid/items/{id}"],
  ["uuid", (number) => `5d1c7e52-3b0a-4f6e-9a41-${String(number).padStart(12, "0")}`],
  ["byte", () => "ZXhhbXBsZQ=="],
  ["media-type", () => "text/plain"],
  ["language", () => "en"],
]);

const FORMAT_BY_NAME: [name: RegExp, format: string][] = [
  [/\b(?:at|timestamp|since|until)$/, "date-time"],
  [/\bdate$/, "date"],
  [/\bemails?$/, "email"],
  [/\b(?:uri|url|href|src|link|endpoint)s?$/, "uri"],
  [/\b(?:blob|base64)$/, "byte"],
  [/\b(?:mime|media|content) types?$/, "media-type"],
  [/\b(?:language|locale)s?$/, "language"],
];

const SENTENCES = ["Quarterly report", "Notes from the meeting", "Ready for review", "A short example"];

/** A string that looks like what the field is for, within its lengths. A pattern is left to the solver. */
export function plausibleString(keywords: JsonObject, name: string, random: Random): string {
  const words = spacedName(name).trim();
  const number = 100 + random(900);
  const stated =
    keywords.contentEncoding === "base64"
      ? "byte"
      : String(keywords.format).replace(/^(?:url|iri|uri-reference)$/, "uri");
  const format = FORMATS.get(stated) ?? FORMATS.get(FORMAT_BY_NAME.find(([pattern]) => pattern.test(words))?.[1]);
  const label = `${words.replace(/ ?ids?$/, "").replaceAll(" ", "-") || "item"}-${number}`;
  const text = format?.(number) ?? (isFreeText(name) ? SENTENCES[random(SENTENCES.length)] : undefined) ?? label;
  return text.padEnd(Number(keywords.minLength ?? 0), "x").slice(0, Number(keywords.maxLength ?? Infinity));
}

/** A small number within the bounds. */
export function plausibleNumber(keywords: JsonObject, random: Random): number {
  const step = Number(keywords.multipleOf ?? 1);
  const least = Number(keywords.minimum ?? Number(keywords.exclusiveMinimum ?? -Infinity) + step);
  const most = Number(keywords.maximum ?? Number(keywords.exclusiveMaximum ?? Infinity) - step);
  return Math.min(Math.max((1 + random(9)) * step, least), most);
}
