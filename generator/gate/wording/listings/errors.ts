import type { ShownError } from "../../../model/requirement.js";
import { cause } from "../findings/causes.js";
import { type Change, change, sentencePointer } from "../findings/change.js";
import { Pairing } from "../matching/pair.js";
import { errorCodeChanged } from "../rules/error-code-changed.js";
import type { Versions } from "../versions/versions.js";

/** Where no sentence names an error code, the example that shows it is what assigns it. */
export function diffShownErrors(versions: Versions): Change[] {
  const { old, now } = versions;
  const pairing = new Pairing<ShownError>(old.inventory.errors, now.inventory.errors);
  const { pairs } = pairing.byKey(({ code, message }) => code + message).byKey(({ message }) => message);
  return pairs
    .filter(({ before, after }) => before.code !== after.code)
    .map(({ before, after }) =>
      change(errorCodeChanged, after, sentencePointer(`${before.message}: ${before.code}`, versions), {
        message: `The code \`${before.code}\` of the error ${before.message} became \`${after.code}\`.`,
        hint: `Keep \`${before.code}\`, and put any new detail in the error's data.`,
        causes: [cause.swap(before.code, after.code)],
      }),
    );
}
