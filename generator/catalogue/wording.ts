import type { Place } from "../model/place.js";
import type { StoredWording, Wording } from "../model/requirement.js";

export function storeWording({ requirements }: Wording): StoredWording {
  return { requirements: requirements.map(({ text }) => text) };
}

export function openWording({ requirements }: StoredWording, place: Place): Wording {
  return { requirements: requirements.map((text) => ({ text, ...place })) };
}
