// Staged copies may hold secrets, so they go even where the process is interrupted.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isMainThread } from 'node:worker_threads';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The same in every thread, since only the main one gets signals. */
const PREFIX = `preflint-${process.pid}-`;

export const newTemporaryFolder = (): string => mkdtempSync(join(tmpdir(), PREFIX));

export const removeFolder = (path: string): void => rmSync(path, { recursive: true, force: true, maxRetries: 3 });

function removeAll(): void {
  for (const name of readdirSync(tmpdir())) if (name.startsWith(PREFIX)) removeFolder(join(tmpdir(), name));
}

function onSignal(signal: NodeJS.Signals): void {
  // A program that handles the signal itself decides whether to end, and 'exit' cleans up then.
  if (process.listenerCount(signal) > 1) return;
  process.off(signal, onSignal);
  try {
    removeAll();
  } finally {
    process.kill(process.pid, signal);
  }
}

let users = 0;

function listen(how: 'on' | 'off'): void {
  for (const signal of SIGNALS) process[how](signal, onSignal);
  process[how]('exit', removeAll);
}

/** While `work` goes on, an interrupt removes the temporary folders of this process before it ends it. */
export async function cleaningUp<T>(work: () => Promise<T>): Promise<T> {
  if (!isMainThread) return work();
  if (users++ === 0) listen('on');
  try {
    return await work();
  } finally {
    // A signal that came meanwhile is delivered in the next turn, and would be lost with its listener.
    await new Promise((resolve) => setTimeout(resolve));
    if (--users === 0) listen('off');
  }
}
