import type { Side } from "../../model/declarations.js";
import type { DeclaredBy, Example, Fallback } from "../../model/extension.js";
import type { Body, Seen } from "../facts.js";
import type { Field } from "../fields/field.js";

/** A schema of the settings, to be taken as it is. */
export interface SettingsFact extends Seen {
  kind: "settings";
  sides: readonly Side[];
  /** null: these sides take any object. */
  body: Body | null;
  /** Nothing says whose settings they are, so `sides` has both. */
  isUnplaced?: boolean;
}

/**
 * What a type, table, list, sentence or example says of one setting. The facts from one of those share their span.
 * `sides` is undefined if nothing says whose setting it is.
 */
export interface SettingFact extends Seen, Field {
  kind: "setting";
  /**
   * How running text on a side's declaration has the name: in a list that it announces, or merely where a setting might
   * stand. The second counts only for a side that nothing but running text describes.
   */
  inText?: "announced" | "passing";
}

/** What a candidate is about that any setting at all answers. No name has a space. */
export const ANY_SETTINGS = "any settings";

export function settingsOfSide(side: Side): string {
  return `${side} settings`;
}

export function settingCalled(name: string): string {
  return `setting ${name}`;
}

export interface SettingsExampleFact extends Seen, Pick<Example, "side" | "settings"> {
  kind: "settings-example";
}

/**
 * Where notes on falling back stand, surest first: under that very title; under a title on missing support, or on
 * compatibility, if they speak of a peer without the extension; in the negotiation section; under such a title at all.
 */
export const FALLBACK_PLACES = [
  "fallback",
  "absence",
  "compatibility",
  "negotiation",
  "any-compatibility",
  "any-fallback",
] as const;
export type FallbackPlace = (typeof FALLBACK_PLACES)[number];

export interface FallbackFact extends Seen, Partial<Pick<Fallback, "mode" | "notes">> {
  kind: "fallback";
  /** Set for notes in prose. */
  under?: FallbackPlace;
  /** Nobody wrote this: it is what the declared form means by saying nothing. */
  isDefault?: boolean;
}

export interface DeclaredByFact extends Seen {
  kind: "declared-by";
  declaredBy: DeclaredBy;
}

/** These sides are said or shown to list the extension in their capabilities, or with `isDenied` not to. */
export interface DeclarerFact extends Seen {
  kind: "declarer";
  sides: readonly Side[];
  isDenied?: boolean;
  /** They list it with no settings. */
  isBare?: boolean;
  /** An example shows it declared and nothing says by whom, so `sides` has both. */
  isUnplaced?: boolean;
  /** It rests on a weak sign, such as the name of a role. */
  isGuess?: boolean;
}

/** These sides are said to declare the settings that are described for the other: those with these names, or all. */
export interface SharingFact extends Seen {
  kind: "sharing";
  sides: readonly Side[];
  names?: string[];
  /** Of all, they lack these. */
  except?: string[];
}

export interface RequiresFact extends Seen {
  kind: "requires";
  ids: string[];
}

export type HandshakeFact =
  | SettingsFact
  | SettingFact
  | SettingsExampleFact
  | FallbackFact
  | DeclaredByFact
  | DeclarerFact
  | SharingFact
  | RequiresFact;

/** One fact for each field of a description. `sides`: whose the fields are that don't say so themselves. */
export function settingFacts(fields: Field[], sides: Field["sides"], seen: Seen): SettingFact[] {
  return fields.map((field) => ({ ...field, kind: "setting", sides: field.sides ?? sides, ...seen }));
}
