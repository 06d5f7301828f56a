// The only code that connects to anything.
import { unescape as percentDecode } from 'node:querystring';
import { setTimeout as sleep } from 'node:timers/promises';
import { Agent, fetch, ProxyAgent, type Response } from 'undici';
import { reasonOf, UsageError } from '../../core/errors.ts';
import type { Mirror } from './mirror-type.ts';
import { proxyFor } from './proxy.ts';

const ATTEMPTS = 4;
const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 30_000;
const TIMEOUTS = { headersTimeout: 30_000, bodyTimeout: 30_000 };
/** Several times the largest pinned file. */
const MAX_BYTES = 32 * 2 ** 20;

class RefusedError extends Error {
  readonly mayPass: boolean;
  readonly waitMs: number;

  constructor({ status, headers }: Response) {
    super(`the server answered ${status}`);
    this.mayPass = status === 408 || status === 429 || status >= 500;
    this.waitMs = Math.min(Number(headers.get('retry-after')) * 1000 || 0, LONGEST_WAIT_MS);
  }
}

async function bodyOf(response: Response): Promise<Uint8Array> {
  if (!response.ok) {
    await response.body?.cancel();
    throw new RefusedError(response);
  }
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of response.body ?? []) {
    bytes += chunk.length;
    if (bytes > MAX_BYTES) throw new Error('the answer is too large');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** fetch() says only "fetch failed", and keeps the reason as the cause. */
function rootReason(error: unknown): string {
  if (error instanceof AggregateError) return rootReason(error.errors[0]);
  return error instanceof Error && error.cause instanceof Error ? rootReason(error.cause) : reasonOf(error);
}

export function webMirror(address: URL): Mirror {
  const base = `${address.origin}${address.pathname.replace(/\/$/, '')}`;
  const login = Buffer.from(percentDecode(`${address.username}:${address.password}`)).toString('base64');
  const headers: Record<string, string> = address.username ? { authorization: `Basic ${login}` } : {};
  const proxy = proxyFor(address);
  const dispatcher = proxy ? new ProxyAgent({ ...TIMEOUTS, uri: proxy }) : new Agent(TIMEOUTS);
  const closing = new AbortController();
  return {
    name: base,
    async read(path) {
      for (let attempt = 1; ; attempt++) {
        // A signal for each request: one that they all shared would draw Node's warning about leaked listeners.
        const signal = AbortSignal.any([closing.signal]);
        try {
          return await bodyOf(await fetch(`${base}/${path}`, { dispatcher, headers, signal }));
        } catch (error) {
          const refusal = error instanceof RefusedError ? error : undefined;
          if (attempt === ATTEMPTS || refusal?.mayPass === false) {
            const tries = attempt > 1 ? ` (${attempt} attempts)` : '';
            throw new UsageError(
              `Cannot download ${base}/${path}: ${rootReason(error)}${tries}.\nCheck HTTPS_PROXY and NO_PROXY, or give a copy of the files with --mirror.`,
            );
          }
          await sleep(refusal?.waitMs || FIRST_WAIT_MS * 3 ** (attempt - 1), undefined, { signal });
        }
      }
    },
    async close() {
      closing.abort();
      await dispatcher.destroy();
    },
  };
}
