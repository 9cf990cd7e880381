import { isJsonObject, type Json, type JsonObject } from "../../model/json.js";
import { nodesOf } from "../values/paths.js";
import { remember } from "./remember.js";

const MOST_FORMS = 8;

/** The objects in results and examples, by the value of each field, so that asking for one by its identifier gives the same. */
export class Entities {
  readonly #byField = new Map<string, JsonObject[]>();

  add(result: Json): void {
    for (const [, node] of nodesOf(result)) {
      if (!isJsonObject(node)) continue;
      const form = String(Object.keys(node));
      for (const field of Object.entries(node).filter(([, value]) => typeof value !== "object")) {
        const key = JSON.stringify(field);
        const others = (this.#byField.get(key) ?? []).filter((other) => String(Object.keys(other)) !== form);
        remember(this.#byField, key, [node, ...others].slice(0, MOST_FORMS));
      }
    }
  }

  /** The object with this field that is most like `like`. One identifier may stand in an entry, a link and a listing. */
  find(name: string, value: Json, like: JsonObject): JsonObject | undefined {
    const shared = (node: JsonObject): number => Object.keys(node).filter((key) => Object.hasOwn(like, key)).length;
    const found = this.#byField.get(JSON.stringify([name, value])) ?? [];
    return found.filter((node) => shared(node) > 1).sort((a, b) => shared(b) - shared(a))[0];
  }
}
