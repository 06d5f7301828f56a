import { NEVER_CREATED } from '../../src/rule-api/effects.ts';
import { namespace, withExtra } from '../../src/rule-api/examples.ts';
import { type Cluster, defineRule, fieldAt, onCluster, type Problem } from '../../src/rule-api/index.ts';
import { firstLineOf } from '../../src/rule-api/values.ts';
import {
  baseNameOf,
  type InputFile,
  installResources,
  manifestsOf,
  nameIn,
  objectKey,
  travellingFiles,
  whyLost,
} from '../../src/rule-api/views.ts';

const TEMPLATE = /\.(?:bu|butane|fcc|rcc|j2|jinja2?|te?mpl|template|tpl)$/i;
const LOOKS_LIKE_INPUT = /^(?:kind|variant):/m;

const stemOf = (file: InputFile): string =>
  baseNameOf(file)
    .replace(TEMPLATE, '')
    .replace(/\.(?:ya?ml|json)$/i, '');

const isKustomization = (file: InputFile): boolean => /^kustomization(?:\.ya?ml)?$/i.test(baseNameOf(file));

function whyLeftBehind(cluster: Cluster, file: InputFile): Pick<Problem, 'message' | 'help'> {
  if (nameIn(cluster, file).split('/').length > 2) {
    return { message: 'The installer does not look into subfolders, so it never reads this file.' };
  }
  const message = 'The installer takes only files that end in .yaml, .yml or .json, in lower case.';
  const help = TEMPLATE.test(baseNameOf(file))
    ? 'Render it to a .yaml file first; for a Butane config, run butane.'
    : 'Rename the file to end in .yaml.';
  return { message, help };
}

export const ignoredFile = defineRule({
  id: 'bootstrap/ignored-file',
  severity: 'error',
  summary: 'A manifest lies where the installer does not pick it up.',
  why: 'Only *.yaml, *.yml and *.json directly inside manifests/ or openshift/ are taken; the agent-based installer takes only YAML in openshift/. A template, a Butane config or part of a kustomization gets a warning, since a later step may render it.',
  source: 'openshift/installer pkg/asset/manifests/operators.go, pkg/asset/agent/manifests/extramanifests.go',
  effect: NEVER_CREATED,
  help: 'Move it directly into openshift/, under a plain name that ends in .yaml.',
  examples: () => ({
    failing: withExtra(namespace(), 'manifests/demo/namespace.yaml'),
    passing: withExtra(namespace()),
  }),
  check: onCluster('install', (cluster, report) => {
    const { leftBehind = [], manifestFiles } = cluster;
    if (leftBehind.length === 0 && travellingFiles(cluster).length === manifestFiles.length) return;
    const supplied = new Set(installResources(cluster).map(objectKey));
    const isMissed = (file: InputFile): boolean => manifestsOf(file).some((each) => !supplied.has(objectKey(each)));
    for (const file of manifestFiles) {
      const reason = whyLost(cluster, file);
      if (reason && isMissed(file))
        fieldAt(report, firstLineOf(file.source)).report(`This file is never used: ${reason}.`);
    }

    const rendered = new Set(travellingFiles(cluster).map(stemOf));
    const isKustomized = leftBehind.some(isKustomization);
    for (const file of leftBehind) {
      const isTemplate = TEMPLATE.test(baseNameOf(file));
      const isUnrendered = isTemplate && LOOKS_LIKE_INPUT.test(file.source.text) && !rendered.has(stemOf(file));
      if (isKustomization(file) || !(isTemplate ? isUnrendered : isMissed(file))) continue;
      const severity = isTemplate || isKustomized ? 'warning' : 'error';
      report({ at: firstLineOf(file.source), path: [], severity, ...whyLeftBehind(cluster, file) });
    }
  }),
});
