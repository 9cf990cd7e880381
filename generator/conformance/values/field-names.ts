// What a field's name suggests about its value. No verdict against a server rests on a name alone.

/** `lastUpdatedAt` and `last_updated_at` both give `last updated at`. */
export function spacedName(name: string): string {
  return name
    .replace(/([a-z\d])([A-Z])/g, "$1 $2")
    .replace(/[^A-Za-z\d]+/g, " ")
    .toLowerCase();
}

const TEXT = /\b(?:q|query|text|message|title|description|summary|note|body|content|comment|prompt|label|reason)$/;
const REFERENCE = /\b(?:id|key|handle|version|revision|index|number|seq|sequence|cursor|offset|page)s?$/;

/** Whether the field holds words for people, which name nothing on a server. */
export function isFreeText(name: string): boolean {
  return TEXT.test(spacedName(name));
}

/** Whether even a number in the field names something on a server. */
export function isReference(name: string): boolean {
  return REFERENCE.test(spacedName(name));
}
