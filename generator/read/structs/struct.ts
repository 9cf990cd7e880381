/** One line of a struct that goes on the wire as JSON. Rows count from 0 within the fence. */
export type StructLine = { row: number } & (
  | { kind: "start"; name: string }
  | { kind: "member"; name: string; type: string; isOptional: boolean }
  | { kind: "end" }
);

const SCALARS: [RegExp, string][] = [
  [/^(?:string|String|&(?:'\w+ )?str)$/, "string"],
  [/^bool$/, "boolean"],
  [/^(?:u?int\d*|float\d+|[iuf]\d+|[iu]size)$/, "number"],
];
/** The types of Rust's libraries that hold any JSON. */
const ANY_JSON = /^(?:Value|JsonValue|JsonObject)$/;

/** The TypeScript for a type that holds no other: a scalar, another struct, or a library's type, which may be anything. */
export function plainType(written: string): string {
  const [, scalar] = SCALARS.find(([pattern]) => pattern.test(written)) ?? [];
  return scalar ?? (/^[A-Z]\w*$/.test(written) && !ANY_JSON.test(written) ? written : "unknown");
}
