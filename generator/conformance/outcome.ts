// What a probe and a test give. The library exports these types, so they name nothing of Node.js.
import type { Finding } from "../model/finding.js";
import type { Json, JsonObject } from "../model/json.js";
import type { Place } from "../model/place.js";
import type { Era } from "./protocol.js";

export interface Probing {
  eras: { era: Era; served: boolean; reason?: string }[];
  /** Each identifier once for each settings value that it came with. */
  advertised: { id: string; settings: Json; eras: Era[]; hasSpec: boolean }[];
  findings: Finding[];
}

export interface TestFinding extends Finding {
  /** The smallest request that showed the fault, without what the protocol era adds. */
  request?: { method: string; params: JsonObject };
  /** The server's answer to it, if there was one. */
  reply?: JsonObject;
}

export interface Coverage {
  total: number;
  /** The requirements that no check covers, which need tests of another kind. */
  uncovered: (Place & { id: string; text: string })[];
}

export interface Testing extends Probing {
  findings: TestFinding[];
  checks: { passed: number; failed: number; unreached: number };
  /** Each spec, with the eras in which the server had its extension. */
  tested: { id: string; eras: Era[] }[];
  requirements: Coverage;
  /** The methods that were served, and whose results the specs give no shape. */
  unshaped: string[];
  seed: number;
}
