import type { X509Certificate } from 'node:crypto';
import { isBase64 } from '../../syntax/yaml/scalars.ts';

export interface Bundle {
  /** One for each PEM block; undefined where the block holds no certificate. */
  certificates: (X509Certificate | undefined)[];
  /** Whatever follows the last block. */
  rest: string;
}

const PEM_BLOCK = /(?<=^|\n)-----BEGIN ([^\n-]*)-----[ \t\r]*\n([^-]*)(?<=\n)-----END \1-----[ \t\r]*(?:\n|$)/g;

function certificateOf(base64: string): X509Certificate | undefined {
  try {
    // Loaded here because most configs have no bundle.
    return new (process.getBuiltinModule('node:crypto').X509Certificate)(Buffer.from(base64, 'base64'));
  } catch {
    return undefined;
  }
}

/** Like Go's encoding/pem, passes over text and malformed blocks until it finds a sound one. */
export function readBundle(text: string): Bundle {
  const bundle: Bundle = { certificates: [], rest: text };
  for (const { 0: block, 2: body = '', index } of text.matchAll(PEM_BLOCK)) {
    const base64 = body.replace(/[ \t]/g, '');
    if (!isBase64(base64)) continue;
    bundle.certificates.push(certificateOf(base64));
    bundle.rest = text.slice(index + block.length);
  }
  return bundle;
}
