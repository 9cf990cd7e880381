import { groupBy } from "../../model/collections.js";
import { SIDES, type Side } from "../../model/declarations.js";
import type { Advertisement } from "../examples/capabilities.js";
import { literalOf } from "../examples/literal.js";
import type { Block, Section } from "../markdown/outline.js";
import { HYPOTHETICAL, isAboutNegotiation, subjectOf, wordsOf } from "../prose/scope.js";
import { type Sides, sidesAround } from "../prose/sides.js";

export const NAMES_SETTINGS: RegExp =
  /\b(?:extension(?:-specific|['’]s)?|client|server|capability)(?:s?['’]s?)?(?:-side)? settings?\b|\bsettings? (?:object|schema|fields)\b|^(?:the )?(?:following )?settings\b(?: are| and|:|$)|\b(?:defines|has|takes|accepts|with) (?:the following|these|\w+) settings?:/i;
const HINTS_AT_SETTINGS =
  /\bsettings?\b|\bcapability (?:object|fields?|options|flags|properties|value)\b|\bsub-capabilit|\bconfiguration object\b/i;
const DENIES_SETTINGS = /\bno (?:[\w-]+ ){0,3}settings\b|\bnot (?:define|have|take) any (?:[\w-]+ )?settings\b/i;
const SETTINGS_TYPE = /(?:Settings|Capabilit(?:y|ies)|Config(?:uration)?|Options)(?:Object|Schema|V\d+)?$/i;

/**
 * What a document's capability examples show, against which a table, list or type is judged: is it about the
 * settings, and whose?
 */
export class Evidence {
  readonly id: string;
  readonly advertisements: Advertisement[];
  readonly #keys: Record<Side, Set<string>> = { client: new Set(), server: new Set() };
  readonly #shown = new Set<Side>();
  readonly #bySection: Map<Section, Advertisement[]>;

  constructor(id: string, advertisements: Advertisement[]) {
    this.id = id;
    this.advertisements = advertisements;
    this.#bySection = groupBy(advertisements, ({ fence }) => fence.block.section);
    for (const advertisement of advertisements) {
      for (const side of advertisement.sides ?? []) this.#shown.add(side);
      for (const side of advertisement.sides ?? SIDES) {
        for (const { key } of literalOf(advertisement.entry)?.entries ?? []) if (key) this.#keys[side].add(key);
      }
    }
  }

  /** The sides whose examples have any of these fields. */
  sidesShowing(names: string[]): Side[] {
    return SIDES.filter((side) => names.some((name) => this.#keys[side].has(name)));
  }

  /** Whether the fields have most of what one side's examples show. */
  covers(names: string[]): boolean {
    return SIDES.some((side) => 2 * names.filter((name) => this.#keys[side].has(name)).length > this.#keys[side].size);
  }

  isInNegotiation({ section }: Block): boolean {
    return this.#bySection.has(section) || isAboutNegotiation(section);
  }

  /** Whether fields that are introduced by `lead`, in the section of `block`, are the extension's settings. */
  describesSettings(block: Block, lead: string[], names: string[]): boolean {
    const last = lead.at(-1) ?? "";
    const { title } = block.section;
    const overlaps = this.sidesShowing(names).length > 0;
    if (!overlaps && (DENIES_SETTINGS.test(last) || HYPOTHETICAL.test(last))) return false;
    // A heading speaks for the first table, list or fence under it, and not for later ones.
    const opensSection =
      block.section.blocks.slice(0, 4).find((first) => first === block || first.text === "") === block;
    const namesAnother = /_meta\b|\b(?:params|parameters|error)\b/i.test(last) && !HINTS_AT_SETTINGS.test(last);
    if (namesAnother) return false;
    if (NAMES_SETTINGS.test(last) || (NAMES_SETTINGS.test(title) && (opensSection || overlaps)))
      return overlaps || !this.#isAboutOneSetting(last);
    if (!this.isInNegotiation(block)) return overlaps && HINTS_AT_SETTINGS.test(`${title} ${last}`);
    return (
      overlaps ||
      (opensSection && this.#describesValue(lead)) ||
      (!this.#isAboutOneSetting(last) &&
        (HINTS_AT_SETTINGS.test(last) || (opensSection && HINTS_AT_SETTINGS.test(title))))
    );
  }

  /** Whether a type's name, such as `SearchClientSettings`, says that it is this extension's settings. */
  namesSettingsType(name: string, fields: string[]): boolean {
    if (!SETTINGS_TYPE.test(name) || fields.includes("extensions")) return false;
    if (this.covers(fields)) return true;
    const words = wordsOf(name);
    const own = subjectOf(this.id).split(" ");
    const isOwn = own.some((word) => words.includes(word));
    const filler = /^(?:mcp|client|server|extension|ext|setting|capabilit\w+|object|schema|v|\d+)$/;
    const isPlain = words.every((word) => filler.test(word) || own.includes(word));
    if (words.includes("extension")) return isOwn || isPlain;
    return isPlain && (words.includes("setting") || (isOwn && /Capabilit/i.test(name)));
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

  /** The sides whose examples have these fields, else the only side that has an example at all. */
  sidesByExample(names: string[]): Sides | undefined {
    const showing = this.sidesShowing(names).filter((side) => this.#shown.has(side));
    if (showing.length > 0) return showing;
    return this.#shown.size === 1 ? [...this.#shown] : undefined;
  }

  /** Fields that follow one side's examples explain them, unless some are shown by the other side alone. */
  #sideExplained({ section, line }: Block, names: string[]): Side | undefined {
    const before =
      this.#bySection
        .get(section)
        ?.slice(0, 20)
        .filter(({ fence }) => fence.block.line < line) ?? [];
    const [side, other] = new Set(before.flatMap(({ sides }) => sides ?? SIDES));
    if (!side || other) return undefined;
    return names.every((name) => this.#keys[side].has(name) || this.sidesShowing([name]).length === 0)
      ? side
      : undefined;
  }

  /** With no example to go by, "under the key `ID`, with this value" introduces the settings. */
  #describesValue(lead: string[]): boolean {
    const namesValue = (text: string): boolean => text.includes(this.id) && /\b(?:value|object)\b/.test(text);
    return this.advertisements.length === 0 && lead.some((text) => namesValue(text) && !text.includes("_meta"));
  }

  /** "Each entry of `limits` has:" introduces the fields of one setting. */
  #isAboutOneSetting(lead: string): boolean {
    return this.sidesShowing([...lead.matchAll(/`(\w+)`/g)].map(([, name = ""]) => name)).length > 0;
  }
}

/** The side in a type's name. The `Server` of `ServerCardSettings` is none if the extension is `server-card`. */
export function sidesInName(name: string, id: string): Sides | undefined {
  const words = wordsOf(name).join(" ").replace(subjectOf(id), "").split(" ");
  const side = SIDES.find((side) => words.includes(side));
  return side && [side];
}
