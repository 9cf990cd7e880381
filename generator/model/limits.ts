const MIB = 1024 * 1024;

/** Input past these is refused with its place. docs/spec-format.md lists them. */
export const LIMITS: Readonly<Record<Limit, number>> = {
  fileBytes: 8 * MIB,
  markdownNesting: 32,
  schemaDepth: 128,
  schemaNodes: 50_000,
  catalogueBytes: 32 * MIB,
  tarballBytes: 128 * MIB,
};

type Limit = "fileBytes" | "markdownNesting" | "schemaDepth" | "schemaNodes" | "catalogueBytes" | "tarballBytes";
