import { extgen, library, repositoryWith, timeInTurns, write } from "./measure.js";
import { PROSE, withRenamedField } from "./real.js";

function changedRepository(count) {
  const files = PROSE.specs(count);
  return repositoryWith(files, { "specs/e0.md": withRenamedField(files["specs/e0.md"]) });
}

const WAYS = {
  "the CLI": (cwd) => extgen(cwd, ["check", "--against", "HEAD"], 1),
  async "the library, warm"(cwd) {
    if ((await library.check({ cwd, against: "HEAD" })).ok) throw new Error("The break was not found.");
  },
};

/** The gate on a hundred real prose specs of which one has a break, beside that one alone. */
export async function benchCheck() {
  if (PROSE.missing) return [{ name: "100 real specs", missing: PROSE.missing }];
  const folders = [changedRepository(100), changedRepository(1)];
  const rows = [];
  for (const [way, check] of Object.entries(WAYS)) {
    const jobs = folders.map((cwd) => () => check(cwd));
    const [ours, peer] = await timeInTurns(jobs, 5);
    rows.push({ name: `100 real specs, one changed, ${way}`, ours, peer, peerName: "that one alone" });
  }
  // Any other file may be an input of any spec, so a change to one has every spec read.
  const [ours] = await timeInTurns([() => WAYS["the CLI"](write(folders[0], { "README.md": "Changed.\n" }))], 1);
  return [...rows, { ...rows[0], name: "100 real specs, one and a README changed, the CLI", ours }];
}
