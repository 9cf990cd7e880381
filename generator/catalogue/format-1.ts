import type { Method } from "../model/declarations.js";
import type { Schema } from "../model/json.js";
import { withRefs } from "../schema/link.js";
import { typeRef } from "../schema/names.js";
import { definitionsOf, refName } from "../schema/refs.js";
import type { StoredExtension, StoredShape, StoredSurface } from "./format.js";

/** An extension in format 1, whose every schema is self-contained. */
export interface Format1
  extends Pick<StoredExtension, "id" | "title" | "stage" | "edition" | "icons" | "settings" | "fallback"> {
  methods: (Pick<Method, "name" | "kind" | "from"> & Record<"params" | "result", StoredShape | null>)[];
  /** Each is `{ $defs }`: one for the document's types, and one for each schema file that the config named. */
  messages: StoredShape[];
  requirements: string[];
}

const NOTHING: StoredSurface = {
  settings: { client: null, server: null },
  types: [],
  methods: [],
  meta: [],
  additions: [],
  errors: [],
  constants: [],
};

export function fromFormat1({ messages, methods, settings, ...kept }: Format1): StoredExtension {
  const inFiles = messages.filter(isWrittenOut).flatMap(typesIn);
  const inDocument = messages.filter((shape) => !isWrittenOut(shape)).flatMap(typesIn);
  const documents = { ...NOTHING, settings, methods: methods.map(methodFrom), types: inDocument };
  const accounts: StoredExtension["accounts"] = [
    { ...NOTHING, name: "schema", types: inFiles },
    { ...documents, name: "documents" },
  ];
  return {
    ...kept,
    ...documents,
    declaredBy: "both",
    requires: [],
    inferred: [],
    types: [...new Map([...inDocument, ...inFiles].map((type) => [type.name, type])).values()],
    accounts: inFiles.length > 0 ? accounts : [],
  };
}

function methodFrom(method: Format1["methods"][number]): StoredSurface["methods"][number] {
  const isExact = isWrittenOut(method.params) || isWrittenOut(method.result);
  const from = method.from ?? (isExact && method.kind === "request" ? "client" : null);
  return { ...method, from, isExact, elsewhere: null, when: null, description: null };
}

function typesIn({ schema, source }: StoredShape): StoredSurface["types"] {
  const byName = (definition: Schema): Schema => withRefs(definition, (ref) => typeRef(refName(ref) ?? ""));
  return Object.entries(definitionsOf(schema)).map(([name, it]) => ({ name, source, schema: byName(it) }));
}

function isWrittenOut(shape: StoredShape | null): boolean {
  return shape?.source === "declared" || shape?.source === "config";
}
