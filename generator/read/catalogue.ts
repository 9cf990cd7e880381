import { CATALOGUE_FORMAT, type Catalogue, type StoredExtension, type StoredShape } from "../model/catalogue.js";
import { ExtgenError, messageOf } from "../model/error.js";
import type { Extension, Place, Shape } from "../model/extension.js";
import type { Json } from "../model/json.js";
import { describeErrors } from "../schema/ajv-errors.js";
import { validateCatalogue } from "../schema/ajv-validators.js";
import { checkMetaschema } from "../schema/metaschema.js";
import { normalizeSchema } from "../schema/normalize.js";
import { childValue } from "../schema/pointer.js";

/** The extensions of a generated package, from the text of its extensions.json. Everything stands at `place`. */
export function readCatalogue(text: string, place: Place, label: string): Extension[] {
  try {
    const value: Json = JSON.parse(text);
    const format = childValue(value, "format");
    if (typeof format === "number" && format > CATALOGUE_FORMAT) throw new Error("a newer extgen wrote it, so upgrade");
    if (!validateCatalogue(value)) throw new Error(describeErrors(validateCatalogue.errors ?? [], value).message);
    return (value as unknown as Catalogue).extensions.map((stored) => fromStored(stored, place));
  } catch (error) {
    throw new ExtgenError(`The extensions.json of ${label} can't be read: ${messageOf(error).replace(/\.$/, "")}.`);
  }
}

function fromStored(stored: StoredExtension, place: Place): Extension {
  const { file, line } = place;
  const shape = ({ schema: value, source }: StoredShape, definitions = false): Shape => {
    const { schema } = normalizeSchema({ file, value }, { definitions, check: checkMetaschema });
    return { schema, source, file, line, locate: () => place };
  };
  const { settings, fallback } = stored;
  return {
    ...stored,
    ...place,
    settings: { client: settings.client && shape(settings.client), server: settings.server && shape(settings.server) },
    fallback: fallback && { ...fallback, line },
    methods: stored.methods.map(({ params, result, ...method }) => ({
      ...method,
      params: params && shape(params),
      result: result && shape(result),
      line,
    })),
    messages: stored.messages.map((types) => shape(types, true)),
    requirements: stored.requirements.map((text) => ({ text, line })),
    rivals: [],
    examples: [],
    links: [],
  };
}
