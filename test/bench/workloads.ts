import { spec } from "../support/specs.js";

/** SEED=N in the environment gives other inputs of the same kinds. */
const SEED = Number(process.env.SEED ?? 1);

function randomFrom(seed) {
  let state = seed * 7919 + SEED * 104_729;
  return (bound) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/** Kinds of field, each with a valid and an invalid value. */
const FIELDS = [
  [{ type: "string" }, "text", 5],
  [{ type: "boolean", default: false }, true, "yes"],
  [{ type: "integer", minimum: 1, maximum: 1000 }, 50, 0],
  [{ enum: ["fast", "exact", "auto"] }, "auto", "slow"],
  [{ type: "array", items: { type: "string" } }, ["md", "html", "text"], ["md", 1]],
  [{ type: "string", pattern: "^[a-z]+/[a-z]+$", maxLength: 64 }, "text/html", "html"],
  [{ type: "object", additionalProperties: { type: "number" } }, { eu: 1, us: 2 }, { eu: "1" }],
  [{ anyOf: [{ type: "string" }, { type: "null" }] }, null, 5],
  [
    {
      type: "object",
      required: ["uri"],
      properties: { uri: { type: "string" }, ttl: { type: "number" } },
      additionalProperties: false,
    },
    { uri: "a", ttl: 5 },
    { ttl: 5 },
  ],
];

/** A settings schema of `size` fields, a valid value, and one whose middle field is invalid. */
export function settings(size, seed = size) {
  const random = randomFrom(seed);
  const fields = Array.from({ length: size }, (_, n) => [`field${seed}x${n}`, ...FIELDS[random(FIELDS.length)]]);
  const column = (pick) => Object.fromEntries(fields.map((field, n) => [field[0], pick(field, n)]));
  return {
    schema: {
      type: "object",
      required: fields.filter((_, n) => n % 3 === 0).map(([name]) => name),
      properties: column(([name, schema]) => ({ description: `What ${name} is for.`, ...schema })),
    },
    valid: column((field) => field[2]),
    invalid: column((field, n) => field[n === size >> 1 ? 3 : 2]),
  };
}

const FALLBACK = "## Fallback\n\nA server MUST answer a client without this extension with plain text. See BCP 14.";

export function specOf(n, schema = settings(8, n).schema, body = FALLBACK) {
  return spec({ id: `com.example/e${n}`, client: schema, body });
}

export function specs(count) {
  return Object.fromEntries(Array.from({ length: count }, (_, n) => [`specs/e${n}.md`, specOf(n)]));
}

/** The same schemas as bare files, for the peer. */
export function schemaFiles(count) {
  return Object.fromEntries(Array.from({ length: count }, (_, n) => [`schemas/e${n}.json`, settings(8, n).schema]));
}

/** Spec `n` without its last field. */
export function brokenSpec(n) {
  const { schema } = settings(8, n);
  return specOf(n, { ...schema, properties: Object.fromEntries(Object.entries(schema.properties).slice(0, -1)) });
}

/** One spec with about this many bytes of prose, lists, tables and examples. */
export function longSpec(bytes) {
  const section = (n) => `## Part ${n}

A server that keeps record ${n} **MUST** send \`item${n}\` with [each answer](#part-${n}), and a client MAY cache it. The
rest of this paragraph only explains, at the length that real documents do, why _record ${n}_ is kept at all.

- A first point about \`item${n}\`
- A second one, which is longer than the first

| Name | Meaning |
| --- | --- |
| \`item${n}\` | The record |

\`\`\`json
{ "item${n}": { "uri": "file:///records/${n}", "size": ${n} } }
\`\`\`
`;
  const sections = Array.from({ length: Math.ceil(bytes / section(1000).length) }, (_, n) => section(n));
  return specOf(0, undefined, [FALLBACK, ...sections].join("\n\n"));
}
