export { deprecated } from './deprecated.ts';
export { removed } from './removed.ts';
