import type { Span, Subject } from '../../core/source-file.ts';

/** An Ignition config that is a file of its own, or the Butane file that one is made from. */
export interface IgnitionFile {
  language: 'ignition' | 'butane';
  /** Undefined where the file does not parse. */
  config?: Subject;
  faults: readonly { span: Span; message: string; help?: string }[];
}
