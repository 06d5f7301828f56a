import { checkFiles, placeOf } from './check.ts';

export const DEPLOYMENT = `apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
      - name: app
        image: example.com/app:1
      - name: proxy
        image: example.com/proxy:1
`;

/** Each error and warning, and each note on rendering, as "place severity rule". */
export async function verdictsOn(files, options = {}) {
  const { findings } = await checkFiles(files, options);
  return findings
    .filter(({ severity, rule }) => severity !== 'note' || rule.startsWith('render/'))
    .map((finding) => `${placeOf(finding)} ${finding.severity} ${finding.rule}`);
}
