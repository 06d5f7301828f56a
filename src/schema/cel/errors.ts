// The messages complete "…, because …". None may hold a value of the checked object, which could be a secret.

/** The server would refuse the CRD that holds this expression. */
export class CompileError extends Error {}

/** The expression fails on this value, on the server too. `||`, `&&`, `all` and `exists` may absorb it. */
export class EvaluationError extends Error {}

/** We cannot tell what the server would make of it. */
export class Unsupported extends Error {}

export function fail(reason: string): never {
  throw new EvaluationError(reason);
}

export function tooCostly(): never {
  throw new Unsupported('it takes more work than the cost limit allows');
}
