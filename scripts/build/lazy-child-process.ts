// Stands for node:child_process in the command's bundle. Loading that takes a twentieth of a short run, and commander
// imports it at its start, though most runs start no program.
type Module = typeof import('node:child_process');

const load = (): Module => process.getBuiltinModule('node:child_process');

export const spawn = (...args: Parameters<Module['spawn']>): ReturnType<Module['spawn']> => load().spawn(...args);

export const spawnSync = (...args: Parameters<Module['spawnSync']>): ReturnType<Module['spawnSync']> =>
  load().spawnSync(...args);
