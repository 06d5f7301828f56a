import type { Rule } from '../rule.ts';
import { noSccAdmits } from './no-scc-admits.ts';
import { webhookBlocksBootstrap } from './webhook-blocks-bootstrap.ts';
import { webhookBlocksOwnBackend } from './webhook-blocks-own-backend.ts';

export const rules: readonly Rule[] = [noSccAdmits, webhookBlocksBootstrap, webhookBlocksOwnBackend];
