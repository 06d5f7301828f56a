// Lines of an authorized_keys file, as golang.org/x/crypto/ssh reads them.
import { own } from '../../core/json.ts';
import { isBase64 } from '../../syntax/yaml/scalars.ts';

/** How many length-prefixed parts follow the name of each type. */
const PARTS: Readonly<Record<string, number>> = {
  'ssh-rsa': 2,
  'ssh-dss': 4,
  'ssh-ed25519': 1,
  'ecdsa-sha2-nistp256': 2,
  'ecdsa-sha2-nistp384': 2,
  'ecdsa-sha2-nistp521': 2,
  'sk-ssh-ed25519@openssh.com': 2,
  'sk-ecdsa-sha2-nistp256@openssh.com': 3,
};

function typeOfKeyData(base64: string): string | undefined {
  if (!isBase64(base64)) return undefined;
  const data = Buffer.from(base64, 'base64');
  const parts: Buffer[] = [];
  let offset = 0;
  while (offset + 4 <= data.length) {
    const end = offset + 4 + data.readUInt32BE(offset);
    parts.push(data.subarray(offset + 4, end));
    offset = end;
  }
  const type = parts[0]?.toString() ?? '';
  // A certificate has fields of other shapes, and is taken on trust.
  if (type.endsWith('-cert-v01@openssh.com')) return type;
  return offset === data.length && own(PARTS, type) === parts.length - 1 ? type : undefined;
}

/** The type that the key's data names, or undefined where the line holds no key. The word before the data is not read. */
export function sshKeyType(line: string): string | undefined {
  const entry = line.split('\r')[0]?.trim() ?? '';
  if (entry.startsWith('#')) return undefined;
  const afterOptions = entry.replace(/"(?:\\.|[^"\\])*"/g, '""').split(/[ \t]+/)[2];
  return typeOfKeyData(entry.split(/[ \t]+/)[1] ?? '') ?? typeOfKeyData(afterOptions ?? '');
}
