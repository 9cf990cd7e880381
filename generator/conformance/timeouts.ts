/** The default limit for a whole run, in seconds. */
export const TIMEOUTS = { probe: 30, test: 60 } as const;
