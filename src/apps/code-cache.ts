// V8's compiled form of a bundle lies beside it, in NAME.cjs.cache. V8 ignores one that another version of it made.
// Of the code it checks only the length, so the file starts with a copy of the code that it was made from.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Script } from 'node:vm';

export const requireBundle = createRequire(import.meta.url);

export const cacheOf = (bundle: string): string => `${bundle}.cache`;

export const cacheContent = (bundle: string, script: Script): Buffer =>
  Buffer.concat([readFileSync(bundle), script.createCachedData()]);

function compiledFormOf(bundle: string, code: Buffer): Buffer | undefined {
  const cache = existsSync(cacheOf(bundle)) ? readFileSync(cacheOf(bundle)) : undefined;
  return cache?.subarray(0, code.length).equals(code) ? cache.subarray(code.length) : undefined;
}

/** From now on, `require` uses the caches. `onScript` is given each bundle, so that caches can be made. */
export function useCodeCaches(onScript?: (bundle: string, script: Script) => void): void {
  requireBundle.extensions['.cjs'] = (module, filename): void => {
    const code = readFileSync(filename);
    const cachedData = compiledFormOf(filename, code);
    // The build writes nothing but ASCII, which needs no decoding.
    const source = `(function(exports,require,module,__filename){${code.toString(cachedData ? 'latin1' : 'utf8')}\n})`;
    const script = new Script(source, { filename, cachedData });
    onScript?.(filename, script);
    script.runInThisContext()(module.exports, createRequire(filename), module, filename);
  };
}
