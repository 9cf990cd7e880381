import type { Checkers } from "./guards.js";
import type { Checker, Issue } from "./validator.js";
import { ownField } from "./values.js";

/** Those of a type's fields that a value has. */
export type SomeOf<T, Field extends keyof T> = { [Key in Field]?: T[Key] };

interface SideSettings {
  checker: Checker<unknown>;
  /** For the fields that only this side declares: their names if `checker` judges each by itself, else a checker. */
  only: string[] | Checker<unknown>;
}

/**
 * `either` accepts settings that are valid for one side, provided that the fields which only the other side declares
 * are absent or valid there. So a field has its declared type whoever sent it.
 */
export function checkersOf(id: string, client: SideSettings, server: SideSettings): Checkers {
  const passes = (own: SideSettings, other: SideSettings, value: unknown): boolean =>
    own.checker.is(value) && onlyIssues(other, value).length === 0;
  const either: Checker<unknown> = {
    is: (value): value is unknown => passes(client, server, value) || passes(server, client, value),
    errors(value) {
      const asClient = client.checker.errors(value).concat(onlyIssues(server, value));
      const asServer = server.checker.errors(value).concat(onlyIssues(client, value));
      return asServer.length < asClient.length ? asServer : asClient;
    },
  };
  return { id, client: client.checker, server: server.checker, either };
}

function onlyIssues({ checker, only }: SideSettings, value: unknown): Issue[] {
  if (!Array.isArray(only)) return only.errors(value);
  const present = only.filter((field) => ownField(value, field) !== undefined);
  if (present.length === 0) return [];
  // An issue without a path says that the value couldn't be checked.
  return checker.errors(value).filter(({ path: [field] }) => field === undefined || present.includes(String(field)));
}
