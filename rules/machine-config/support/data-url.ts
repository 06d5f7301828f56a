// data: URLs as Ignition's reader takes them. No message shows any of the content, which may be a key.
const TOKEN = "[!#-'*+.0-9A-Z^-~-]";
const MEDIA_TYPE = new RegExp(
  `^(?:(?:text|image|audio|video|application|message|multipart|[xX]-)${TOKEN}*/${TOKEN}*)?$`,
);
const PARAMETER = new RegExp(`^${TOKEN}+=${TOKEN}+$`);
const NEEDS_ESCAPE = /[^!$-;=?-Z_a-z~]/;

export const isDataUrl = (url: string): boolean => url.startsWith('data:');

export const isRemoteUrl = (url: string): boolean => /^(?:https?|tftp|s3|gs|arn):/i.test(url);

function partsOf(url: string): { header: string[]; data: string; isBase64: boolean } {
  const comma = url.indexOf(',');
  const header = url.slice('data:'.length, comma).split(';');
  const isBase64 = header.length > 1 && header.at(-1) === 'base64';
  return { header: isBase64 ? header.slice(0, -1) : header, data: url.slice(comma + 1), isBase64 };
}

function base64Fault(data: string): string | undefined {
  if (/[\r\n]/.test(data)) return 'has a line break in its base64 or after it, as a block scalar leaves';
  if (/\s/.test(data)) return 'has a space in its base64, as folding a long line leaves';
  if (/[^A-Za-z0-9+/=]/.test(data)) return 'has a character that standard base64 does not use';
  return data.length % 4 !== 0 || /=[^=]|===/.test(data) ? 'has base64 that is cut short or wrongly padded' : undefined;
}

/** Completes "This data: URL …". */
export function dataUrlFault(url: string): string | undefined {
  if (!url.includes(',')) return 'has no comma before its content';
  const { header, data, isBase64 } = partsOf(url);
  const [mediaType = '', ...parameters] = header;
  // A quoted parameter may hold commas and semicolons.
  if (header.some((part) => part.includes('"'))) return undefined;
  if (!MEDIA_TYPE.test(mediaType) || !parameters.every((parameter) => PARAMETER.test(parameter)))
    return 'has a malformed media type before its comma';
  if (isBase64) return base64Fault(data);
  if (NEEDS_ESCAPE.test(data)) return 'has a space, a line break or another character that has to be percent-encoded';
  return /%(?![0-9A-Fa-f]{2})/.test(data) ? 'has a % that starts no escape' : undefined;
}

export function holdsGzip(url: string): boolean {
  const { data, isBase64 } = partsOf(url);
  return isBase64 ? data.startsWith('H4s') : /^%1f%8b/i.test(data);
}

const LONGEST_TEXT = 2 ** 20;

/** Undefined where it cannot be decoded. */
export function textOfDataUrl(url: string, isCompressed: boolean): string | undefined {
  if (!isDataUrl(url) || dataUrlFault(url)) return undefined;
  const { data, isBase64 } = partsOf(url);
  const unescaped = (): string => data.replace(/%(..)/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  const bytes = isBase64 ? Buffer.from(data, 'base64') : Buffer.from(unescaped(), 'latin1');
  if (!isCompressed) return bytes.toString();
  try {
    return process.getBuiltinModule('node:zlib').gunzipSync(bytes, { maxOutputLength: LONGEST_TEXT }).toString();
  } catch {
    return undefined;
  }
}
