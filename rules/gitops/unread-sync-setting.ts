import { closest, defineRule, type Field, onCluster, quote } from '../../src/rule-api/index.ts';
import { isUnfilled } from '../../src/rule-api/references.ts';
import { HOOK, SYNC_WAVE } from '../../src/rule-api/views.ts';
import { onApplicationSpec } from './support/applications.ts';
import { application } from './support/examples.ts';
import { SYNC_OPTIONS } from './support/sync-options.ts';
import { wordsOf } from './support/sync-order.ts';

const HOOKS = ['PreSync', 'Sync', 'PostSync', 'SyncFail', 'Skip', 'PreDelete', 'PostDelete'];
const DELETE_POLICIES = ['HookSucceeded', 'HookFailed', 'BeforeHookCreation'];

/** Those that change something. A slip in one that only repeats the default does no harm. */
const OPTIONS = [
  'ApplyOutOfSyncOnly=true',
  'CreateNamespace=true',
  'Delete=false',
  'FailOnSharedResource=true',
  'Force=true',
  'Prune=false',
  'PruneLast=true',
  'Replace=true',
  'RespectIgnoreDifferences=true',
  'ServerSideApply=true',
  'SkipDryRunOnMissingResource=true',
  'Validate=false',
];

function checkOption(field: Field, option: string): void {
  if (OPTIONS.includes(option) || isUnfilled(option)) return;
  const [name = '', value] = option.toLowerCase().split(/ *[=:] */);
  const alike = OPTIONS.filter((one) => value === undefined || one.endsWith(`=${value}`));
  const names = alike.map((one) => one.toLowerCase().replace(/=.*/, ''));
  const meant = alike[names.indexOf(names.includes(name) ? name : (closest(name, names) ?? ''))];
  if (meant) field.report(`Argo CD has no sync option ${quote(option)}.`, { help: `Did you mean ${quote(meant)}?` });
}

function checkWords(field: Field, known: readonly string[], noun: string): void {
  for (const word of wordsOf(field.text) ?? [])
    if (word && !known.includes(word) && !isUnfilled(word))
      field.report(`Argo CD has no ${noun} ${quote(word)}.`, { help: `Write one of ${known.join(', ')}.` });
}

function checkAnnotations(annotations: Field): void {
  const [wave, options] = [annotations.entry(SYNC_WAVE), annotations.entry(SYNC_OPTIONS)];
  if (wave.text && !isUnfilled(wave.text) && !/^[+-]?\d+$/.test(wave.text))
    wave.report(`The sync wave ${quote(wave.text)} is no whole number, so it counts as 0.`);
  checkWords(annotations.entry(HOOK), HOOKS, 'hook');
  checkWords(annotations.entry(`${HOOK}-delete-policy`), DELETE_POLICIES, 'delete policy');
  for (const option of wordsOf(options.text) ?? []) checkOption(options, option);
}

const syncingWith = (option: string): string => `${application('shop')}  syncPolicy: {syncOptions: [${option}]}\n`;

export const unreadSyncSetting = defineRule({
  id: 'gitops/unread-sync-setting',
  severity: 'warning',
  summary: 'A sync option, hook or wave is written in a way that Argo CD does not know.',
  why: 'Argo CD compares these letter by letter, and passes over the rest. An object with no hook that it knows is never applied.',
  source: 'argoproj/argo-cd gitops-engine/pkg/sync, pkg/apis/application/v1alpha1/types.go',
  effect: { outcome: 'silent', consequence: 'the setting has no effect.' },
  help: 'Correct the value.',
  examples: () => ({ failing: syncingWith('createNamespace=true'), passing: syncingWith('CreateNamespace=true') }),
  check: [
    onApplicationSpec((spec) => {
      for (const option of spec.get('syncPolicy.syncOptions').items) checkOption(option, option.text);
    }),
    onCluster('sync-order', ({ resources }) => {
      for (const object of resources) checkAnnotations(object.get('metadata.annotations'));
    }),
  ],
});
