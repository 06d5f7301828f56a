import { join } from 'node:path';
import { memoize } from '../../core/memoize.ts';
import { isWithin, upwardsFrom } from '../../core/paths.ts';
import type { Candidate } from '../discovery/plan.ts';
import { foldersAbove, type Survey } from '../discovery/survey.ts';
import { CHART_FILE, filesOfChart, isChartSource, isCrdFile, VALUES_FILE } from './chart-files.ts';

/** The charts at, below and above what was asked for, without those that are a part of another. */
export const chartFoldersOf = memoize((survey: Survey): string[] => {
  const charts = new Set([
    ...[...foldersAbove(survey)].filter((folder) => survey.files.typeOf(join(folder, CHART_FILE)) === 'file'),
    ...[...survey.folders.values()]
      .filter(({ entries }) => entries.some(({ name, type }) => name === CHART_FILE && type === 'file'))
      .map(({ path }) => path),
  ]);
  const isSubchart = (chart: string): boolean =>
    upwardsFrom(chart).some((outer) => charts.has(outer) && isWithin(join(outer, 'charts'), chart));
  return [...charts].filter((chart) => !isSubchart(chart));
});

export function chartPlans(survey: Survey): Candidate[] {
  return chartFoldersOf(survey).map((root) => {
    const names = filesOfChart(survey.files, root).filter(isChartSource);
    const manifests = names.filter(isCrdFile).map((name) => join(root, name));
    return {
      plan: { source: 'helm', root, layout: 'chart', isBuilt: true, manifests, entries: [] },
      members: names.map((name) => join(root, name)),
      whole: [CHART_FILE, VALUES_FILE].some((name) => survey.isAsked(join(root, name))),
    };
  });
}
