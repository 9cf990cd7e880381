const LETTER = "A-Za-z0-9";

/**
 * Words and phrases that say the same thing to a reader, matched whatever their letter case. A `*` at the end of a
 * word stands for any ending, and a space for any gap or hyphen. Every list stands in this folder, and a test holds
 * each entry to an example.
 */
export class Words {
  readonly entries: readonly string[];
  #anywhere: RegExp | undefined;
  #whole: RegExp | undefined;

  constructor(...entries: string[]) {
    // The longest first, so that "must not" is found where "must" would be too.
    this.entries = entries.toSorted((a, b) => b.length - a.length);
  }

  /** The first entry that stands in the text, and where. */
  find(text: string): { entry: string; start: number; end: number } | undefined {
    this.#anywhere ??= new RegExp(this.entries.map((entry) => `(${bounded(entry)})`).join("|"), "i");
    const match = this.#anywhere.exec(text);
    return match ? { entry: this.#entryOf(match), start: match.index, end: match.index + match[0].length } : undefined;
  }

  /** The entry that is the whole of the text. */
  match(text: string): string | undefined {
    this.#whole ??= new RegExp(`^(?:${this.entries.map((entry) => `(${patternOf(entry)})`).join("|")})$`, "i");
    const match = this.#whole.exec(text.trim());
    return match ? this.#entryOf(match) : undefined;
  }

  areIn(text: string): boolean {
    return this.find(text) !== undefined;
  }

  include(text: string): boolean {
    return this.match(text) !== undefined;
  }

  #entryOf(match: RegExpExecArray): string {
    return this.entries[match.findIndex((group, index) => index > 0 && group !== undefined) - 1] ?? "";
  }
}

function patternOf(entry: string): string {
  return entry
    .replace(/[\\^$.+?()[\]{}|]/g, "\\$&")
    .replaceAll(" ", "[\\s-]+")
    .replaceAll("*", "[a-z]*");
}

/** Scripts without spaces have no edges to their words. */
function bounded(entry: string): string {
  const before = /^\w/.test(entry) ? `(?<![${LETTER}])` : "";
  const after = /[\w*]$/.test(entry) ? `(?![${LETTER}])` : "";
  return before + patternOf(entry) + after;
}
