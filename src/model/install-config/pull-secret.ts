import { type JsonObject, objectAt, parseJson } from '../../core/json.ts';

/** The registries' entries, or undefined where the text is not JSON with a map under `auths`, in any letter case. */
export function authsOf(pullSecret: string): JsonObject | undefined {
  const entries = Object.entries(objectAt(parseJson(pullSecret)) ?? {});
  return objectAt(entries.findLast(([key]) => key.toLowerCase() === 'auths')?.[1]);
}
