import { Ajv, type Options, type ValidateFunction } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import configSchema from "../model/config.schema.json" with { type: "json" };

// Compiling these takes longer than a whole run, so the build replaces this module with their compiled source.

const OPTIONS: Options = { strict: false, validateFormats: false, ownProperties: true, code: { source: true } };

export const validateDraft2020: ValidateFunction = new Ajv2020(OPTIONS).getSchema(
  "https://json-schema.org/draft/2020-12/schema",
) as ValidateFunction;

export const validateDraft07: ValidateFunction = new Ajv(OPTIONS).getSchema(
  "http://json-schema.org/draft-07/schema",
) as ValidateFunction;

export const validateConfig: ValidateFunction = new Ajv(OPTIONS).compile(configSchema);
