// For processes that live long. Changing a flag makes V8 refuse its code caches, so it waits until the code is loaded.

const LONG_RUN = 150;

function setFlag(flag: string): void {
  // Electron, on which VS Code runs the language server, may have frozen them.
  if (!process.versions.electron) process.getBuiltinModule('node:v8').setFlagsFromString(flag);
}

/** Hundreds of rules each get a little hot. With less inlining the compiler gets through them sooner. */
export const compileLess = (): void => setFlag('--max-inlined-bytecode-size-cumulative=100');

export function tuneForLongRun(clustersDone: number, clusters: number): void {
  if (clusters < LONG_RUN) return;
  if (clustersDone === 1) compileLess();
  // V8 lets garbage grow to four times what is in use, but little of a finished cluster is kept.
  if (clustersDone === LONG_RUN) setFlag('--heap-growing-percent=25');
}
