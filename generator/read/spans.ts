/** Each place where `id` stands as a whole, and not as part of a longer identifier, `_meta` key or URL. */
export function identifierSpans(text: string, id: string): { start: number; end: number }[] {
  const literal = id.replace(/[^\w/]/g, "\\$&");
  const whole = new RegExp(`(?<![A-Za-z0-9/]|[A-Za-z0-9][._-])${literal}(?![._/-]*[A-Za-z0-9]|/)`, "g");
  return [...text.matchAll(whole)].map(({ index }) => ({ start: index, end: index + id.length }));
}

/** The line on which `id` first stands, or 1 if it stands nowhere. */
export function firstLineWith(text: string, id: string): number {
  return text.slice(0, identifierSpans(text, id)[0]?.start ?? 0).split("\n").length;
}
