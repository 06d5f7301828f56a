// Ties what the log suspects to what a check of the files has found.
import type { Finding } from '../../core/result.ts';
import { HIDDEN } from '../../core/wording.ts';
import type { Suspect } from './explain/suspect.ts';
import { redactLogText } from './redact.ts';
import type { Culprit } from './result.ts';

/** These report on another file than the one that the log names. */
const REPORTED_ELSEWHERE: readonly string[] = [
  'admission/webhook-blocks-bootstrap',
  'admission/webhook-blocks-own-backend',
  'bootstrap/generated-file-missing',
];

const isFamily = (rule: string): boolean => rule.endsWith('/');

const fits = ({ rule }: Finding, wanted: string): boolean =>
  isFamily(wanted) ? rule.startsWith(wanted) : rule === wanted;

/** The agent installer splits `name.yaml` into `name-0.yaml` and so on. */
function findingsAbout(manifest: string, findings: readonly Finding[]): Finding[] {
  for (const name of [manifest, manifest.replace(/-\d+(?=\.ya?ml$)/, '')]) {
    const isIt = ({ file }: { file: string }): boolean => `/${file}`.endsWith(`/${name}`);
    // A clash is reported at one of its ends, and bootstrap may have refused the other.
    const found = [...findings.filter(isIt), ...findings.filter(({ related }) => related.some(isIt))];
    if (found.length > 0) return found;
  }
  return [];
}

function findingFor({ manifest, cause, deeper }: Suspect, findings: readonly Finding[]): Finding | undefined {
  const harmful = findings
    .filter(({ severity, outcome }) => severity !== 'note' && outcome !== 'silent')
    .filter(({ rule, related }) => rule !== deeper?.rule || related.length > 0);
  const candidates = manifest ? findingsAbout(manifest, harmful) : harmful;
  const isError = ({ severity }: Finding): boolean => severity === 'error';
  const errorsFirst = [...candidates.filter(isError), ...candidates];
  for (const rule of cause.rules) {
    const found = (REPORTED_ELSEWHERE.includes(rule) ? harmful : errorsFirst).find((finding) => fits(finding, rule));
    if (found) return found;
  }
  return manifest
    ? candidates.find((finding) => isError(finding) && finding.outcome !== 'late' && finding.file.endsWith(manifest))
    : undefined;
}

export function culpritOf(suspect: Suspect, findings: readonly Finding[]): Culprit {
  const { message, manifest, cause, evidence, chain = [], affected = [], deeper } = suspect;
  const finding = findingFor(suspect, findings);
  const step = finding?.rule === deeper?.rule ? deeper?.step : undefined;
  const [likely] = cause.rules;
  return {
    message,
    manifest,
    file: finding?.file,
    line: finding?.line,
    rule: finding?.rule ?? (likely && !isFamily(likely) ? likely : undefined),
    help: finding?.help ?? cause.help,
    chain: step ? [...chain, step] : [...chain],
    affected: [...affected],
    evidence: { ...evidence, text: suspect.isAboutSecret ? HIDDEN : redactLogText(evidence.text) },
    finding,
  };
}
