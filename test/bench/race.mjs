const cpuNanoseconds = () => Object.values(process.cpuUsage()).reduce((sum, part) => sum + part) * 1000;

/** Nanoseconds of CPU a call, for each contender: the best of several rounds, taken in turns. */
export async function race(contenders, calls) {
  const best = contenders.map(() => Number.POSITIVE_INFINITY);
  for (let round = 0; round < 9; round++) {
    for (const [index, loop] of contenders.entries()) {
      const start = cpuNanoseconds();
      await loop(calls);
      best[index] = Math.min(best[index], (cpuNanoseconds() - start) / calls);
    }
  }
  return best;
}
