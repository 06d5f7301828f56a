import { NEVER_CREATED } from '../../src/rule-api/effects.ts';
import { namespace, sourceInstall } from '../../src/rule-api/examples.ts';
import { defineRule, type Example, fieldAt, onCluster } from '../../src/rule-api/index.ts';
import { firstLineOf } from '../../src/rule-api/values.ts';
import {
  baseNameOf,
  type InputFile,
  manifestsOf,
  nameIn,
  objectKey,
  travellingFiles,
} from '../../src/rule-api/views.ts';

const twoFiles = (second: string): Example =>
  sourceInstall('', { 'manifests/namespace.yaml': namespace('shop'), [second]: namespace('blog') });

const firstObjectOf = (file: InputFile): string | undefined => manifestsOf(file).map(objectKey)[0];

export const overwrittenFile = defineRule({
  id: 'bootstrap/overwritten-file',
  severity: 'error',
  summary: 'manifests/ and openshift/ hold files of the same name.',
  why: 'On the bootstrap node, openshift/ is copied over manifests/.',
  source: 'openshift/installer data/data/bootstrap/files/usr/local/bin/bootkube.sh.template',
  effect: NEVER_CREATED,
  help: 'Rename one of the two files.',
  examples: () => ({
    failing: twoFiles('openshift/namespace.yaml'),
    passing: twoFiles('openshift/blog-namespace.yaml'),
  }),
  check: onCluster('install', (cluster, report) => {
    const files = new Map(travellingFiles(cluster).map((file) => [nameIn(cluster, file), file]));
    for (const [name, file] of files) {
      const winner = name.startsWith('manifests/') ? files.get(`openshift/${baseNameOf(file)}`) : undefined;
      // The same object twice is a duplicate, which the installer refuses.
      if (!winner || firstObjectOf(winner) === firstObjectOf(file)) continue;
      const message = 'A file of the same name in openshift/ replaces this one, so what it holds is never created.';
      fieldAt(report, firstLineOf(file.source)).report(message, {
        related: [{ at: firstLineOf(winner.source), path: [], message: 'This file replaces it.' }],
      });
    }
  }),
});
