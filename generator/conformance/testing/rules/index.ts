import type { Rule } from "../../../model/finding.js";
import { declarationDemanded } from "./declaration-demanded.js";
import { errorInvalid } from "./error-invalid.js";
import { errorUndeclared } from "./error-undeclared.js";
import { invalidExtraAccepted } from "./invalid-extra-accepted.js";
import { invalidRequestAccepted } from "./invalid-request-accepted.js";
import { messageInvalid } from "./message-invalid.js";
import { metaInvalid } from "./meta-invalid.js";
import { methodMissing } from "./method-missing.js";
import { methodNotAdvertised } from "./method-not-advertised.js";
import { noAnswer } from "./no-answer.js";
import { nothingTested } from "./nothing-tested.js";
import { protocolBroken } from "./protocol-broken.js";
import { requirementNotAdvertised } from "./requirement-not-advertised.js";
import { resultInvalid } from "./result-invalid.js";
import { servedWithoutDeclaration } from "./served-without-declaration.js";
import { stdoutNotJson } from "./stdout-not-json.js";
import { unknownNameMishandled } from "./unknown-name-mishandled.js";
import { unreached } from "./unreached.js";
import { usedWithoutDeclaration } from "./used-without-declaration.js";
import { validRequestRefused } from "./valid-request-refused.js";
import { wrongErrorCode } from "./wrong-error-code.js";

export const TEST_RULES: Rule[] = [
  resultInvalid,
  errorInvalid,
  errorUndeclared,
  metaInvalid,
  messageInvalid,
  protocolBroken,
  stdoutNotJson,
  noAnswer,
  methodMissing,
  methodNotAdvertised,
  validRequestRefused,
  invalidRequestAccepted,
  invalidExtraAccepted,
  wrongErrorCode,
  unknownNameMishandled,
  usedWithoutDeclaration,
  servedWithoutDeclaration,
  declarationDemanded,
  requirementNotAdvertised,
  unreached,
  nothingTested,
];
