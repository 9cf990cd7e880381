/** A TypeScript type. `operator` is set if it needs parentheses to be a part of another. */
export interface Type {
  text: string;
  operator?: "|" | "&";
}

export const UNKNOWN: Type = { text: "unknown" };
export const NEVER: Type = { text: "never" };

export function union(members: Type[]): Type {
  return members.includes(UNKNOWN) ? UNKNOWN : joined(members, "|", NEVER);
}

export function intersection(parts: Type[]): Type {
  return parts.includes(NEVER) ? NEVER : joined(parts, "&", UNKNOWN);
}

/** The text of a type that stands before `[]` or `?`. */
export function enclosed({ text, operator }: Type): string {
  return operator ? `(${text})` : text;
}

function joined(types: Type[], operator: "|" | "&", neutral: Type): Type {
  const operands = types.filter((type) => type !== neutral);
  if (operands.length <= 1) return operands[0] ?? neutral;
  const texts = new Set(operands.map((type) => (type.operator === operator ? type.text : enclosed(type))));
  return texts.size > 1 ? { text: [...texts].join(` ${operator} `), operator } : (operands[0] ?? neutral);
}
