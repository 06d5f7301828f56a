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
  const joined = data.replaceAll('\n', '');
  if (/\s/.test(joined)) return 'has a space in its base64, as folding a long line leaves';
  if (/[^A-Za-z0-9+/=]/.test(joined)) return 'has a character that standard base64 does not use';
  return joined.length % 4 !== 0 || /=[^=]|===/.test(joined)
    ? 'has base64 that is cut short or wrongly padded'
    : undefined;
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
  return isBase64 ? data.trimStart().startsWith('H4s') : /^%1f%8b/i.test(data);
}
