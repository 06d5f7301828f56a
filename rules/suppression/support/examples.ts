import { manifest } from '../../../src/rule-api/examples.ts';

export const SOUND_COMMENT = 'preflint-ignore schema/unknown-field: read by our own tooling';

export const suppressed = (comment: string): string => manifest('v1', 'ConfigMap', `# ${comment}\nowner: payments`);
