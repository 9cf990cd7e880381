import { groupBy } from "../../model/collections.js";
import { SIDES, type Side } from "../../model/declarations.js";
import type { Advertisement } from "../examples/capabilities.js";
import { literalOf } from "../examples/literal.js";
import type { Block, Section } from "../markdown/outline.js";
import { phraseOf, subjectOf, wordsOf } from "../prose/names.js";
import { boldLabelAbove, isAboutNegotiation } from "../prose/scope.js";
import { type Sides, sidesAround, sidesInTitle } from "../prose/sides.js";
import { sole } from "../sole.js";
import { NEGOTIATION, SETTINGS, SETTINGS_TYPES, TYPE_FILLERS } from "../words/settings.js";

/** A table explains at most this many examples before it. */
const MOST_EXPLAINED = 20;

/** What an extension's capability examples show, on all its pages. A table, list or type is judged against it. */
export class Evidence {
  readonly id: string;
  readonly hasExamples: boolean;
  readonly #keys: Record<Side, Set<string>> = { client: new Set(), server: new Set() };
  readonly #shown = new Set<Side>();
  readonly #bySection: Map<Section, Advertisement[]>;
  readonly #labelsOfExamples: Set<Block | undefined>;

  constructor(id: string, advertisements: Advertisement[]) {
    this.id = id;
    this.hasExamples = advertisements.length > 0;
    this.#bySection = groupBy(advertisements, ({ fence }) => fence.block.section);
    this.#labelsOfExamples = new Set(advertisements.map(({ fence }) => boldLabelAbove(fence.block)));
    for (const { sides, entry } of advertisements) {
      for (const side of sides ?? []) this.#shown.add(side);
      for (const side of sides ?? SIDES) {
        for (const { key } of literalOf(entry)?.entries ?? []) if (key) this.#keys[side].add(key);
      }
    }
  }

  /** The sides whose examples have any of these fields. */
  sidesShowing(names: string[]): Side[] {
    return SIDES.filter((side) => names.some((name) => this.#keys[side].has(name)));
  }

  shows(...names: string[]): boolean {
    return this.sidesShowing(names).length > 0;
  }

  showsFieldsOf(side: Side): boolean {
    return this.#keys[side].size > 0;
  }

  /** The same for any of these sides, or for either if they aren't known. */
  showsFieldsOfAny(sides: Sides | undefined): boolean {
    return (sides ?? SIDES).some((side) => this.showsFieldsOf(side));
  }

  /** Whether the fields have most of what one side's examples show. */
  covers(names: string[]): boolean {
    return SIDES.some((side) => 2 * names.filter((name) => this.#keys[side].has(name)).length > this.#keys[side].size);
  }

  isInNegotiation({ section }: Block): boolean {
    return this.#bySection.has(section) || isAboutNegotiation(section);
  }

  /** A bold line may stand for a heading, and lead away from the examples in its section to another subject. */
  isUnderOtherLabel(block: Block): boolean {
    const label = boldLabelAbove(block);
    if (!label || this.#labelsOfExamples.has(label)) return false;
    return ![NEGOTIATION, SETTINGS].some((words) => words.areIn(label.text)) && !sidesInTitle(label.text);
  }

  /** Whether a type's name, such as `SearchClientSettings`, says that it is this extension's settings. */
  namesSettingsType(name: string, fields: string[]): boolean {
    const words = wordsOf(name).filter((word) => !/^\d/.test(word));
    const noun = words.findLast((word) => !TYPE_FILLERS.include(word)) ?? "";
    if (!SETTINGS_TYPES.include(noun) || fields.includes("extensions")) return false;
    if (this.covers(fields)) return true;
    const own = subjectOf(this.id).split(" ");
    const isOwn = own.some((word) => words.includes(word));
    const isPlain = words.every(
      (word) => SETTINGS_TYPES.include(word) || TYPE_FILLERS.include(word) || own.includes(word),
    );
    if (words.includes("extension")) return isOwn || isPlain;
    return isPlain && (noun === "setting" || (isOwn && noun.startsWith("capabilit")));
  }

  /** Whose settings the fields in `block` are; undefined if nothing says. `isMixed`: some are marked as one side's. */
  sidesOf(block: Block, names: string[], isMixed = false): Sides | undefined {
    const showing = this.sidesShowing(names);
    const said = sidesAround(block);
    if (said?.length === 1 && (showing.length === 0 || showing.some((side) => said.includes(side)))) return said;
    // Unless the text gives the whole to one side, such a mark means that the other fields are both sides'.
    if (isMixed) return SIDES;
    const explained = said ? undefined : this.#sideExplained(block, names);
    if (explained) return [explained];
    // "Both sides declare the extension" doesn't give settings to a side that is shown without them.
    if (said?.length !== 2) return this.sidesByExample(names);
    return showing.length > 0 ? SIDES.filter((side) => showing.includes(side) || !this.#shown.has(side)) : said;
  }

  /** The sides whose examples have these fields, else the only side that has an example, unless that shows others. */
  sidesByExample(names: string[]): Sides | undefined {
    const showing = this.sidesShowing(names).filter((side) => this.#shown.has(side));
    if (showing.length > 0) return showing;
    const side = sole([...this.#shown]);
    return side && (!this.showsFieldsOf(side) || names.length === 0) ? [side] : undefined;
  }

  /** Fields that follow one side's examples explain them, unless some are shown by the other side alone. */
  #sideExplained({ section, line }: Block, names: string[]): Side | undefined {
    const inSection = this.#bySection.get(section)?.slice(0, MOST_EXPLAINED) ?? [];
    const before = inSection.filter(({ fence }) => fence.block.line < line);
    const [side, other] = new Set(before.flatMap(({ sides }) => sides ?? SIDES));
    if (!side || other) return undefined;
    return names.every((name) => this.#keys[side].has(name) || !this.shows(name)) ? side : undefined;
  }
}

/** The side in a type's name. The `Server` of `ServerCardSettings` is none if the extension is `server-card`. */
export function sidesInName(name: string, id: string): Sides | undefined {
  const words = phraseOf(name).replace(subjectOf(id), "").split(" ");
  const side = SIDES.find((side) => words.includes(side));
  return side && [side];
}
