import type { Rule } from '../../src/rule-api/index.ts';
import { everyPoolTainted } from './every-pool-tainted.ts';
import { invalidTaint } from './invalid-taint.ts';
import { kmsNotAwaited } from './kms-not-awaited.ts';
import { kmsWaitUnsupported } from './kms-wait-unsupported.ts';
import { missingPoolEntry } from './missing-pool-entry.ts';
import { moduleSkipsKmsWait } from './module-skips-kms-wait.ts';
import { outboundTrafficBlocked } from './outbound-traffic-blocked.ts';
import { syntax } from './syntax.ts';
import { tooFewWorkers } from './too-few-workers.ts';
import { waitTillInvalid } from './wait-till-invalid.ts';
import { waitTillTooEarly } from './wait-till-too-early.ts';
import { waitTillWrongCase } from './wait-till-wrong-case.ts';

export const rules: readonly Rule[] = [
  everyPoolTainted,
  invalidTaint,
  kmsNotAwaited,
  kmsWaitUnsupported,
  missingPoolEntry,
  moduleSkipsKmsWait,
  outboundTrafficBlocked,
  syntax,
  tooFewWorkers,
  waitTillInvalid,
  waitTillTooEarly,
  waitTillWrongCase,
];
