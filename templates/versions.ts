import { type Side, type Table, validSettings } from "./guards.js";

/**
 * Each side is its capabilities, or a list of the identifiers that it supports.
 * `Families` maps each identifier to all versions of its extension.
 */
export type NewestShared<Families> = <Id extends keyof Families>(
  id: Id,
  sides: Record<Side, unknown>,
) => Families[Id] | undefined;

/** `families` lists the identifiers of each extension, newest first. */
export function newestSharedIn<Families>(table: Table, families: string[][]): NewestShared<Families> {
  const supports = (declared: unknown, id: string, side: Side): boolean =>
    Array.isArray(declared) ? declared.includes(id) : validSettings(table, declared, id, side) !== undefined;
  return ((id: string, { client, server }: Record<Side, unknown>) =>
    families
      .find((family) => family.includes(id))
      ?.find(
        (version) => supports(client, version, "client") && supports(server, version, "server"),
      )) as NewestShared<Families>;
}
