// Before a surface is linked, and in a stored one, a schema refers to the extension's types as `type:NAME` and to
// the core protocol's as `mcp:NAME`. These are also what authors write in the declared form.

const CORE_PREFIX = "mcp.";

/** What normal form allows after `#/$defs/`, without the dot that marks core and helper types. */
const TYPE_NAME = /^[A-Za-z_][\w-]*$/;

export function isTypeName(name: string): boolean {
  return TYPE_NAME.test(name);
}

/** The name that a core type has among an extension's types. */
export function coreName(name: string): string {
  return CORE_PREFIX + name;
}

/** The reference by name to one of an extension's types. */
export function typeRef(name: string): string {
  return name.startsWith(CORE_PREFIX) ? `mcp:${name.slice(CORE_PREFIX.length)}` : `type:${name}`;
}

/** The type that a reference by name leads to; undefined for any other reference. */
export function referredType(ref: string): string | undefined {
  if (ref.startsWith("type:")) return ref.slice("type:".length);
  return ref.startsWith("mcp:") ? coreName(ref.slice("mcp:".length)) : undefined;
}

/** The core protocol's own name for one of an extension's types, if it is a core type. */
export function nameInCore(name: string): string | undefined {
  return name.startsWith(CORE_PREFIX) ? name.slice(CORE_PREFIX.length) : undefined;
}
