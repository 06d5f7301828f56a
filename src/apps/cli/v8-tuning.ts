// For processes that live long. Changing a flag makes V8 refuse its code caches, so it waits until the code is loaded.

const MANY_FILES = 2000;

function setFlag(flag: string): void {
  // Electron, on which VS Code runs the language server, may have frozen them.
  if (!process.versions.electron) process.getBuiltinModule('node:v8').setFlagsFromString(flag);
}

/** Hundreds of rules each get a little hot. They leave the interpreter at once, and less inlining shortens their wait. */
function compileSooner(): void {
  setFlag('--always-sparkplug');
  setFlag('--no-lazy-feedback-allocation');
  setFlag('--max-inlined-bytecode-size-cumulative=100');
}

export function tuneForEditor(): void {
  compileSooner();
  // A save is over before most optimised code is ready, and the compiler takes a core from the editor meanwhile.
  setFlag('--interrupt-budget=300000');
}

export function tuneForLongRun(files: number): void {
  if (files < MANY_FILES) return;
  compileSooner();
  // Little of a finished cluster is kept. V8 would take its objects for lasting ones, and let garbage grow fourfold.
  setFlag('--no-allocation-site-pretenuring');
  setFlag('--heap-growing-percent=25');
}
