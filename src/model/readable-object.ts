import type { Path } from '../core/json.ts';
import type { Reporter } from '../core/rule.ts';
import type { Manifest } from '../syntax/manifests.ts';
import { type Field, fieldAt } from './field.ts';

/** An object whose written fields can be read, and reported on, through the cursor. */
export interface ReadableObject extends Manifest {
  /** Takes keys joined by dots. */
  get(keys: string): Field;
  entry(...path: Path): Field;
}

class Cursors {
  private readonly report: Reporter;

  constructor(report: Reporter) {
    this.report = report;
  }

  get(this: Cursors & Manifest, keys: string): Field {
    return this.entry(...keys.split('.'));
  }

  entry(this: Cursors & Manifest, ...path: Path): Field {
    return fieldAt(this.report, this, ...path);
  }
}

export const readable = (manifest: Manifest, report: Reporter): ReadableObject =>
  Object.assign(new Cursors(report), manifest);
