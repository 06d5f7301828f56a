const QUIET_MILLISECONDS = 1000;
const REDRAW_MILLISECONDS = 100;
const CLEAR_LINE = '\r\x1b[K';

export interface Progress {
  update(done: number, total: number): void;
  clear(): void;
}

/** A line that shows only on a terminal, and only once a run has taken a while. */
export function progressLine(
  /** Asked for late, since Node takes a while to make it. */
  stream: () => Pick<NodeJS.WriteStream, 'isTTY' | 'write'>,
  term: string | undefined,
  now: () => number = Date.now,
): Progress {
  let next = now() + QUIET_MILLISECONDS;
  let shown = false;
  return {
    update(done, total) {
      if (term === 'dumb' || now() < next || !stream().isTTY) return;
      next = now() + REDRAW_MILLISECONDS;
      shown = true;
      stream().write(`${CLEAR_LINE}Checked ${done} of ${total} clusters…`);
    },
    clear() {
      if (shown) stream().write(CLEAR_LINE);
      shown = false;
    },
  };
}
