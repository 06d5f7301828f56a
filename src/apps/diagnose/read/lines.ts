import type { Bytes } from './unpack.ts';

/** What a line says comes at its start. The rest of a longer one is passed over without being held. */
export const LONGEST_LINE = 16 * 1024;

const NEWLINE = 10;

/** Each line is decoded on its own, so that keeping one does not keep the chunk around it. */
export async function forEachLine(bytes: Bytes, visit: (text: string, line: number) => void): Promise<void> {
  const held = Buffer.alloc(LONGEST_LINE);
  let heldLength = 0;
  let line = 1;
  for await (const piece of bytes) {
    const chunk = Buffer.from(piece.buffer, piece.byteOffset, piece.length);
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      if (heldLength > 0) visit(held.toString('utf8', 0, heldLength + chunk.copy(held, heldLength, start, end)), line);
      else if (end > start) visit(chunk.toString('utf8', start, Math.min(end, start + LONGEST_LINE)), line);
      heldLength = 0;
      start = end + 1;
      line++;
    }
    heldLength += chunk.copy(held, heldLength, start);
  }
  if (heldLength > 0) visit(held.toString('utf8', 0, heldLength), line);
}

/** All of a small file, or undefined where it is longer than `limit`. */
export async function textUpTo(bytes: Bytes, limit: number): Promise<string | undefined> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of bytes) {
    length += chunk.length;
    if (length <= limit) chunks.push(chunk);
  }
  return length <= limit ? Buffer.concat(chunks).toString() : undefined;
}
