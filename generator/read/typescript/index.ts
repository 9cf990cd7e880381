import type { Recogniser } from "../recogniser.js";
import { constants } from "./recognisers/constants.js";
import { inexpressible } from "./recognisers/inexpressible.js";
import { introducedTypes } from "./recognisers/introduced-types.js";
import { metaMembers } from "./recognisers/meta-members.js";
import { namedTypes } from "./recognisers/named-types.js";
import type { TypeRecogniser } from "./recognisers/recogniser.js";
import { resultTypes } from "./recognisers/result-types.js";
import { typedMethods } from "./recognisers/typed-methods.js";
import { typesUnderMethods } from "./recognisers/types-under-methods.js";
import { unnamedMessages } from "./recognisers/unnamed-messages.js";

/** These read source and schema files as well as blocks. */
export const TYPE_RECOGNISERS: TypeRecogniser[] = [
  namedTypes,
  typedMethods,
  resultTypes,
  metaMembers,
  constants,
  inexpressible,
];

export const TYPESCRIPT_RECOGNISERS: Recogniser[] = [
  unnamedMessages,
  ...TYPE_RECOGNISERS,
  typesUnderMethods,
  introducedTypes,
];
