/** By then the code is loaded, which matters because changing a flag makes V8 refuse its code caches. */
const LONG_RUN = 150;

/**
 * V8 lets garbage grow to four times what is in use before it collects. A long run keeps little of each cluster, so
 * collecting sooner is cheap, and its memory then hardly grows with the number of clusters.
 */
export function collectSoonerInLongRun(clustersDone: number): void {
  if (clustersDone === LONG_RUN) process.getBuiltinModule('node:v8').setFlagsFromString('--heap-growing-percent=25');
}
