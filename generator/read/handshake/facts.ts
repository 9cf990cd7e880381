import type { Side } from "../../model/declarations.js";
import type { DeclaredBy, Example, Fallback } from "../../model/extension.js";
import type { Body, Seen } from "../facts.js";

export interface SettingsFact extends Seen {
  kind: "settings";
  sides: readonly Side[];
  /** null: these sides take any object. */
  body: Body | null;
}

export interface SettingsExampleFact extends Seen, Pick<Example, "side" | "settings"> {
  kind: "settings-example";
}

export interface FallbackFact extends Seen, Partial<Pick<Fallback, "mode" | "notes">> {
  kind: "fallback";
  /** Nobody wrote this: it is what the declared form means by saying nothing. */
  isDefault?: boolean;
}

export interface DeclaredByFact extends Seen {
  kind: "declared-by";
  declaredBy: DeclaredBy;
}

export interface RequiresFact extends Seen {
  kind: "requires";
  ids: string[];
}

export type HandshakeFact = SettingsFact | SettingsExampleFact | FallbackFact | DeclaredByFact | RequiresFact;
