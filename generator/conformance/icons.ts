import { checkIcon, type IconCheck } from "../../templates/icons/check.js";
import { knownTypes } from "../../templates/icons/formats.js";
import { META } from "../core/meta.js";
import { isJsonObject, type Json } from "../model/json.js";
import { quote } from "./describe.js";
import { LISTS } from "./protocol.js";
import { type Survey, visitsOf } from "./survey.js";
import { itemsOf, type Visit } from "./visit.js";

export interface SeenIcon {
  /** Such as `Icon 2 of the tool "search"`. */
  label: string;
  check: IconCheck;
}

/** Every icon that the server sent, held to the most generous policy that a client may have. Nothing is fetched. */
export function iconsIn(survey: Survey, serverOrigin: string | undefined): SeenIcon[] {
  const policy = { serverOrigin, allowSvg: true, mimeTypes: knownTypes() };
  return visitsOf(survey)
    .flatMap(ownersIn)
    .flatMap(([owner, item]): SeenIcon[] => {
      if (!isJsonObject(item) || item.icons === undefined) return [];
      if (Array.isArray(item.icons)) {
        return item.icons.map((icon, at) => ({ label: `Icon ${at + 1} of ${owner}`, check: checkIcon(icon, policy) }));
      }
      const reason = "it must be an array";
      return [{ label: `The icons field of ${owner}`, check: { ok: false, kind: "malformed", reason } }];
    });
}

/** A message for each icon that was refused for one of `kinds`. */
export function refusedAs(icons: SeenIcon[], kinds: string[], verdict: string): { message: string }[] {
  return icons.flatMap(({ label, check }) =>
    !check.ok && kinds.includes(check.kind) ? [{ message: `${label} ${verdict}: ${check.reason}.` }] : [],
  );
}

type Owner = [description: string, item: Json | undefined];

function ownersIn({ opening: { result = {} }, lists }: Visit): Owner[] {
  const stamped = isJsonObject(result._meta) ? result._meta[META.serverInfo] : undefined;
  const items = LISTS.flatMap(({ method, noun }) =>
    itemsOf({ lists }, method).map((item): Owner => [`the ${noun} ${quote(item.name)}`, item]),
  );
  return [["the server", stamped ?? result.serverInfo], ...items];
}
