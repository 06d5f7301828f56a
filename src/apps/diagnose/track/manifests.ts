// Follows the rounds in which cluster-bootstrap creates the manifests: library-go pkg/assets/create/creater.go.
import type { Evidence } from './evidence.ts';

export interface FailingManifest {
  file: string;
  /** As the creator spells it: `services.v1./web -n shop`. Unknown where the kind is not served. */
  resource?: string;
  /** Its text is the reason alone. */
  evidence: Evidence;
  /** The object exists, and only its status is refused. */
  isStatus: boolean;
}

/** Many times what an install has. Beyond it, the failure that was seen longest ago is dropped. */
export const MAX_FAILURES = 2000;

const ATTEMPT = /^Failed to (create|get|update status) (?:for the )?"([^"]{1,255})" (.*)$/s;
const LISTED = /^"([^"]{1,255})": (?:failed to (create|get|update status) (?:for )?(.*)|(unable to .*))$/s;
const RESOURCE = /^(\S{1,600} -n ?[^\s:]{0,253}): (.*)$/s;
const SUCCESS = /^(Created|Skipped|Skipped creating|Updated status for) "([^"]{1,255})"/;
const LISTING = /^(?:\[#(\d{1,9})\] |Error: |Assert creation failed: )?failed to (?:create|load) some manifests:/;

/** The API server was not there to give a verdict. A webhook that is not there is a verdict. */
export const isOutage = (reason: string): boolean =>
  !reason.includes('webhook') &&
  /connection re(?:fused|set)|context (?:deadline|canceled)|rate limiter|i\/o timeout|TLS handshake|\bEOF$|etcdserver: (?:request timed out|leader changed|no leader)|unable to handle the request/.test(
    reason,
  );

export class ManifestTracker {
  /** In the order in which they were last seen to fail. */
  readonly #failing = new Map<string, FailingManifest & { listing: number }>();
  #listing = 0;
  /** The last file of the list of failures that is being read, or '' at its start. */
  #listedUpTo: string | undefined;
  /** The number of the latest round. */
  round = 0;
  healed = 0;
  hasOverflowed = false;

  /** Whether the line was the creator's. */
  read(evidence: Evidence): boolean {
    const { text } = evidence;
    const listed = LISTED.exec(text);
    if (listed) {
      const [, file = '', verb, rest, reason] = listed;
      this.#fail(file, verb, { ...evidence, text: rest ?? reason ?? '' });
      if (this.#listedUpTo !== undefined) this.#listedUpTo = file;
      return true;
    }
    const attempt = ATTEMPT.exec(text);
    const success = attempt ? null : SUCCESS.exec(text);
    const listing = attempt || success ? null : LISTING.exec(text);
    if (!attempt && !success && !listing) return false;
    this.#closeListing();
    if (attempt) this.#fail(attempt[2] ?? '', attempt[1], { ...evidence, text: attempt[3] ?? '' });
    if (success) this.#succeed(success[2] ?? '', success[1] === 'Updated status for');
    if (listing) {
      this.#listing++;
      this.#listedUpTo = '';
      if (listing[1]) this.round = Number(listing[1]);
    }
    return true;
  }

  healAll(): void {
    for (const file of this.#failing.keys()) this.#heal(file);
  }

  /** The log may stop in the middle of a list, which is sorted: it then says nothing of the files after that. */
  stillFailing(): FailingManifest[] {
    const upTo = this.#listedUpTo ?? '';
    this.#healUnlisted((file) => file < upTo);
    return [...this.#failing.values()];
  }

  /** A round's list has all that still fails, so it makes up for a success that the journal has dropped. */
  #closeListing(): void {
    if (this.#listedUpTo) this.#healUnlisted(() => true);
    this.#listedUpTo = undefined;
  }

  #healUnlisted(isCovered: (file: string) => boolean): void {
    for (const [file, { listing }] of this.#failing) {
      if (listing === this.#listing) break;
      if (isCovered(file)) this.#heal(file);
    }
  }

  #heal(file: string): void {
    if (this.#failing.delete(file)) this.healed++;
  }

  /** An object whose status is refused is "skipped" in every round, just before it fails again. */
  #succeed(file: string, isStatus: boolean): void {
    if (isStatus || !this.#failing.get(file)?.isStatus) this.#heal(file);
  }

  #fail(file: string, verb: string | undefined, evidence: Evidence): void {
    const [, resource, text = evidence.text] = (verb && RESOURCE.exec(evidence.text)) || [];
    const earlier = this.#failing.get(file);
    // An outage, such as the one at each restart, must not wipe out the verdict that came before it.
    const failure =
      earlier && isOutage(text)
        ? earlier
        : { file, resource, evidence: { ...evidence, text }, isStatus: verb === 'update status' };
    this.#failing.delete(file);
    this.#failing.set(file, { ...failure, listing: this.#listing });
    if (this.#failing.size <= MAX_FAILURES) return;
    const [oldest = file] = this.#failing.keys();
    this.#failing.delete(oldest);
    this.hasOverflowed = true;
  }
}
