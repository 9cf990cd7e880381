export const ID = "com.example/search";

const fence = (label, schema) => `\`\`\`json ${label}\n${JSON.stringify(schema, null, 2)}\n\`\`\`\n`;

/** A spec in the declared form. `blocks` maps fence labels, such as `params=search/query`, to schemas. */
export function spec({ id = ID, front = "", client = undefined, server = undefined, blocks = {}, body = "" } = {}) {
  const fences = Object.entries({ "settings=client": client, "settings=server": server, ...blocks })
    .filter(([, schema]) => schema !== undefined)
    .map(([label, schema]) => fence(label, schema));
  return `---\nextension: ${id}\n${front && `${front}\n`}---\n\n# Search\n\n${fences.join("\n")}\n${body}\n`;
}

export const object = (properties, more = {}) => ({ type: "object", properties, ...more });
export const STRING = { type: "string" };
export const INTEGER = { type: "integer" };
