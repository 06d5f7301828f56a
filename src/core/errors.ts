/** The check could not be made as asked. The message is written for the user, who gets exit code 2. */
export class UsageError extends Error {
  override name = 'UsageError';
}

/** Nothing passes silently, so finding no input is a failure. Callers for whom it is normal can tell it apart. */
export class NothingToCheck extends UsageError {}

const SYSTEM_REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or directory',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EISDIR: 'it is a directory',
  ENOTDIR: 'a part of the path is not a directory',
  ELOOP: 'its symbolic links form a loop',
  ENOSPC: 'the disk is full',
  EROFS: 'the file system is read-only',
};

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

/** What went wrong, in words and without a stack trace. */
export function reasonOf(error: unknown): string {
  return SYSTEM_REASONS[errorCode(error) ?? ''] ?? (error instanceof Error ? error.message : String(error));
}

/** With PREFLINT_DEBUG=1, the class and the stack frames of an error. Never its message, which may quote a secret. */
export function debugDetails(error: unknown): string {
  if (process.env.PREFLINT_DEBUG !== '1' || !(error instanceof Error)) return '';
  const { stack = '', message, name } = error;
  const frames = stack.includes(message)
    ? stack
        .slice(stack.indexOf(message) + message.length)
        .split('\n')
        .slice(1)
    : [];
  return ['', name, ...frames].join('\n');
}
