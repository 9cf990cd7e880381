/** Told how far a step of a job has come, such as `("Reading", 40, 1000)`. */
export type Progress = (step: string, done: number, total: number) => void;
