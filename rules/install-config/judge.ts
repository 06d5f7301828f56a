// The few kinds of demand that the installer makes, each worded once.

import { groupBy } from '../../src/core/collections.ts';
import { formatPath, type Json } from '../../src/core/json.ts';
import type { Effect, Problem, Reporter } from '../../src/core/rule.ts';
import { closest, listed, quote } from '../../src/core/wording.ts';
import { type Field, type Items, type Leaf, UnknownValue } from '../../src/model/install-config/fields.ts';

type Extra = Partial<Pick<Problem, 'help' | 'severity' | 'effect' | 'related' | 'fix' | 'part'>>;

export interface Judge {
  /** `statement` completes a sentence that starts with the field's name. */
  fault(field: Field, statement: string, extra?: Extra): void;
  /** `requirement` completes "it must …". The value is quoted, so this is not for secrets. */
  expects(field: Leaf<Json>, holds: boolean, requirement: string, extra?: Extra): void;
  /** Reports each field that is unset, or an empty list. `reason` completes "…, but". */
  needs(fields: readonly Field[], reason: string, extra?: Extra): void;
  /** Reports each field that is set. `reason` completes "…, but". */
  forbids(fields: readonly Field[], reason: string, extra?: Extra): void;
  /** Passes over a field that is unset. */
  oneOf(field: Leaf<string>, allowed: readonly string[], where?: string, extra?: Extra): void;
  within(field: Leaf<number>, min: number, max?: number): void;
  atMost(list: Items<Field>, most: number): void;
  /** Reports each value that repeats an earlier one, without quoting it. */
  distinct(fields: readonly Leaf<Json>[], extra?: Extra): void;
}

export const INSTALLER_CRASHES: Effect = {
  outcome: 'refused',
  consequence: 'openshift-install crashes with a stack trace that names no field.',
  logLine: 'panic: runtime error',
};

const MOST_VALUES_NAMED = 8;

export const relatedTo = ({ at, path }: Field, message: string): Extra => ({ related: [{ at, path, message }] });

/** It is set, and not an empty list. */
export const isGiven = (field: Field & Partial<Items<Field>>): boolean => field.isSet && field.items?.length !== 0;

function stateOf(field: Leaf<Json>): string {
  if (!field.isSet) return 'is missing';
  return `${field.origin === 'default' ? 'defaults to' : 'is'} ${quote(field.value)}`;
}

function judgeFor(report: Reporter): Judge {
  const fault: Judge['fault'] = ({ at, path, isScalar }, statement, extra) =>
    report({ at, path, part: isScalar ? undefined : 'key', message: `${formatPath(path)} ${statement}.`, ...extra });
  const expects: Judge['expects'] = (field, holds, requirement, extra) => {
    if (!holds) fault(field, `${stateOf(field)}, but it must ${requirement}`, extra);
  };
  return {
    fault,
    expects,
    needs(fields, reason, extra) {
      for (const field of fields) if (!isGiven(field)) fault(field, `is missing or empty, but ${reason}`, extra);
    },
    forbids(fields, reason, extra) {
      for (const field of fields) if (field.isSet) fault(field, `is set, but ${reason}`, { part: 'key', ...extra });
    },
    oneOf(field, allowed, where = '', extra = {}) {
      if (!field.isSet || allowed.includes(field.value)) return;
      const all = listed(allowed.map(quote), 'or');
      const meant = closest(field.value, allowed);
      const isLong = allowed.length > MOST_VALUES_NAMED;
      const requirement = `be ${isLong ? `one of ${allowed.length} known values` : all}${where && ` ${where}`}`;
      expects(field, false, requirement, {
        help: meant || isLong ? `Write ${meant ? quote(meant) : all}.` : undefined,
        ...extra,
      });
    },
    within: (field, min, max = Number.POSITIVE_INFINITY) =>
      expects(
        field,
        field.value >= min && field.value <= max,
        Number.isFinite(max) ? `lie between ${min} and ${max}` : `be at least ${min}`,
      ),
    atMost(list, most) {
      if (list.items.length > most) fault(list, `has ${list.items.length} entries, but the limit is ${most}`);
    },
    distinct(fields, extra) {
      for (const [first, ...repeats] of groupBy(
        fields.filter(({ isSet }) => isSet),
        ({ value }) => value,
      ).values()) {
        if (!first) continue;
        for (const repeat of repeats)
          fault(repeat, `repeats ${formatPath(first.path)}`, {
            ...relatedTo(first, 'It is first used here.'),
            ...extra,
          });
      }
    },
  };
}

/** Runs a check until it ends, or reads a value that is unknown. */
export function judging(report: Reporter, check: (judge: Judge) => void): void {
  try {
    check(judgeFor(report));
  } catch (error) {
    if (!(error instanceof UnknownValue)) throw error;
  }
}
