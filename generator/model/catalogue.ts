import type { Extension, Fallback, Method, Shape, Side } from "./extension.js";

export const CATALOGUE_FILE = "extensions.json";

/** Raised only together with a migration from every earlier format. */
export const CATALOGUE_FORMAT = 1;

/** extensions.json: the model without its places, so that a published package can be a baseline. */
export interface Catalogue {
  format: number;
  extensions: StoredExtension[];
}

export type StoredShape = Pick<Shape, "schema" | "source">;

export interface StoredMethod extends Pick<Method, "name" | "kind" | "from"> {
  params: StoredShape | null;
  result: StoredShape | null;
}

export interface StoredExtension extends Pick<Extension, "id" | "title" | "stage" | "edition" | "icons"> {
  settings: Record<Side, StoredShape | null>;
  fallback: Omit<Fallback, "line"> | null;
  methods: StoredMethod[];
  messages: StoredShape[];
  requirements: string[];
}

export function toStored(extension: Extension): StoredExtension {
  const { id, title, stage, edition, icons, settings, fallback } = extension;
  const shape = ({ schema, source }: Shape): StoredShape => ({ source, schema });
  return {
    id,
    title,
    stage,
    edition,
    icons,
    settings: { client: settings.client && shape(settings.client), server: settings.server && shape(settings.server) },
    fallback: fallback && { mode: fallback.mode, notes: fallback.notes },
    methods: extension.methods.map(({ name, kind, from, params, result }) => ({
      name,
      kind,
      from,
      params: params && shape(params),
      result: result && shape(result),
    })),
    messages: extension.messages.map(shape),
    requirements: extension.requirements.map(({ text }) => text),
  };
}
