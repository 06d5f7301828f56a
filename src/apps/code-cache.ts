// V8's compiled form of a bundle lies beside it, in NAME.cjs.cache. V8 ignores one that another version of it made.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Script } from 'node:vm';

export const requireBundle = createRequire(import.meta.url);

export const cacheOf = (bundle: string): string => `${bundle}.cache`;

/** From now on, `require` uses the caches. With `onScript`, every bundle is compiled here, so that caches can be made. */
export function useCodeCaches(onScript?: (bundle: string, script: Script) => void): void {
  const { extensions } = requireBundle;
  extensions['.cjs'] = (module, filename): void => {
    const cachedData = existsSync(cacheOf(filename)) ? readFileSync(cacheOf(filename)) : undefined;
    if (!cachedData && !onScript) {
      extensions['.js']?.(module, filename);
      return;
    }
    // The build writes nothing but ASCII.
    const source = `(function(exports,require,module,__filename){${readFileSync(filename).toString('latin1')}\n})`;
    const script = new Script(source, { filename, cachedData });
    onScript?.(filename, script);
    script.runInThisContext()(module.exports, createRequire(filename), module, filename);
  };
}
