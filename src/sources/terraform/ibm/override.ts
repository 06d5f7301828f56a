// The landing zone's `override.json`.
import type { SourceFile } from '../../../core/source-file.ts';
import { jsonFault } from '../../../syntax/hcl/json.ts';
import type { Declaration } from '../declaration.ts';
import { addFault } from '../faults.ts';
import type { TerraformModel } from '../model.ts';
import { jsonValueOf, type Value } from '../values/value.ts';
import { addLandingZone } from './landing-zone.ts';

/** Call this only for a file that is in use, since one that is not may hold anything. */
export function readOverride(model: TerraformModel, source: SourceFile): Value | undefined {
  const value = jsonValueOf(source);
  if (!value) addFault(model, jsonFault(source));
  return value;
}

/** An override with no call to go with it has the inputs of the root module, at an unknown version. */
export function addLoneOverride(model: TerraformModel, override: Value): void {
  const call: Declaration = {
    address: 'the landing zone',
    type: 'module',
    arguments: override,
    isNew: true,
    followers: () => [],
    mayBelongTo: () => false,
    secretsAround: () => [],
  };
  addLandingZone(model, call, { name: 'landing-zone', folder: '' }, () => undefined);
}
