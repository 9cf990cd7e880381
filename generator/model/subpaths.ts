import { ExtgenError } from "./error.js";
import { nameOf } from "./identifier.js";
import { getOwn } from "./json.js";

/** Subpaths that the package uses itself, and names that Windows allows no file to have. */
const RESERVED = /^(?:icons|package\.json|extensions\.json|node_modules|(?:con|prn|aux|nul|com\d|lpt\d)(?:\..*)?)$/i;

/**
 * The subpath of each identifier: the configured one, else its name. Where that is taken, whatever the letter
 * case, it is the whole identifier, as in `com.example-search`.
 */
export function assignSubpaths(ids: string[], configured: Record<string, string> = {}): Map<string, string> {
  const wanted = (id: string): string => getOwn(configured, id) ?? nameOf(id);
  const demand = new Map<string, number>();
  for (const id of ids) demand.set(wanted(id).toLowerCase(), (demand.get(wanted(id).toLowerCase()) ?? 0) + 1);
  const isFree = (id: string): boolean => demand.get(wanted(id).toLowerCase()) === 1 && !RESERVED.test(wanted(id));

  const subpaths = new Map<string, string>();
  const taken = new Set<string>();
  const assign = (id: string, subpath: string): void => {
    subpaths.set(id, subpath);
    taken.add(subpath.toLowerCase());
  };
  for (const id of ids.filter((id) => isFree(id) || Object.hasOwn(configured, id))) {
    if (RESERVED.test(wanted(id)) || taken.has(wanted(id).toLowerCase())) {
      throw new ExtgenError(`The subpath "${wanted(id)}" that package.subpaths gives ${id} is taken. Choose another.`);
    }
    assign(id, wanted(id));
  }
  for (const id of ids.filter((id) => !subpaths.has(id)).sort()) {
    const whole = id.replace("/", "-").replace(RESERVED, "ext-$&");
    let subpath = whole;
    for (let number = 2; taken.has(subpath.toLowerCase()); number++) subpath = `${whole}-${number}`;
    assign(id, subpath);
  }
  return subpaths;
}
