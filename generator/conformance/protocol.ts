// What the core protocol fixes, for both the client and the mock.

export const ERAS = { legacy: "2025-11-25", modern: "2026-07-28" } as const;
export type Era = keyof typeof ERAS;

export interface List {
  method: string;
  capability: string;
  /** The field of the result that holds the items. */
  key: string;
  noun: string;
  /** The core type of the result. */
  type: string;
}

/** None of these requests changes anything on a server. */
export const LISTS: readonly List[] = [
  { method: "tools/list", capability: "tools", key: "tools", noun: "tool", type: "ListToolsResult" },
  { method: "prompts/list", capability: "prompts", key: "prompts", noun: "prompt", type: "ListPromptsResult" },
  {
    method: "resources/list",
    capability: "resources",
    key: "resources",
    noun: "resource",
    type: "ListResourcesResult",
  },
  {
    method: "resources/templates/list",
    capability: "resources",
    key: "resourceTemplates",
    noun: "resource template",
    type: "ListResourceTemplatesResult",
  },
];
