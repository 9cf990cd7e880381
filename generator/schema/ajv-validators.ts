import { Ajv, type Options, type ValidateFunction } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import catalogueSchema from "../catalogue/catalogue.schema.json" with { type: "json" };
import configSchema from "../model/config.schema.json" with { type: "json" };

// Compiling these takes longer than a whole run, so the build replaces this module with their compiled source.

const OPTIONS: Options = { strict: false, validateFormats: false, ownProperties: true, code: { source: true } };

export const ajv2020: Ajv2020 = new Ajv2020(OPTIONS);
export const ajv07: Ajv = new Ajv(OPTIONS);

export const validateDraft2020: ValidateFunction = ajv2020.getSchema(
  "https://json-schema.org/draft/2020-12/schema",
) as ValidateFunction;
export const validateDraft07: ValidateFunction = ajv07.compile({ $ref: "http://json-schema.org/draft-07/schema" });
export const validateConfig: ValidateFunction = ajv07.compile(configSchema);
export const validateCatalogue: ValidateFunction = ajv07.compile(catalogueSchema);
