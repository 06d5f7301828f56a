import { inPlatform } from '../../src/rule-api/examples.ts';
import { defineRule, listed } from '../../src/rule-api/index.ts';
import { INSTALLER, isUuidInAnyForm, onPlatform } from '../../src/rule-api/install-config.ts';
import { isIn, type ReleaseRange } from '../../src/rule-api/values.ts';

const ZONES = [
  'dal10',
  'dal12',
  'eu-de-1',
  'eu-de-2',
  'lon04',
  'lon06',
  'mad02',
  'mad04',
  'osa21',
  'sao01',
  'sao04',
  'syd04',
  'syd05',
  'tor01',
  'us-east',
  'us-south',
  'wdc06',
  'wdc07',
];
const REGIONS = ['dal', 'eu-de', 'lon', 'mad', 'osa', 'sao', 'syd', 'tor', 'us-east', 'us-south', 'wdc'];

/** The lists are those of 4.20. Another installer's may differ, so there an unknown name is only likely to fail. */
const LISTED_RELEASE: ReleaseRange = { from: '4.20', to: '4.20' };

export const powervsBadLocation = defineRule(INSTALLER, {
  id: 'install-config/powervs-bad-location',
  summary: "The installer does not know the PowerVS zone or region, or the workspace's id is malformed.",
  why: 'It has its own lists, and does not check that the region holds the zone.',
  source: 'openshift/installer pkg/types/powervs/validation/platform.go',
  help: 'Name a zone such as dal10, and give the workspace by its GUID.',
  examples: () => inPlatform('powervs', 'zone: dallas', 'zone: dal10', { release: '4.20' }),
  check: onPlatform('powervs', ({ platform }, { release }) => {
    const { zone, region, serviceInstanceGUID: workspace } = platform.get('powervs').fields;
    const severity = isIn(release, LISTED_RELEASE) ? 'error' : 'warning';
    zone.expect((text) => ZONES.includes(text), 'be a zone that the installer knows', {
      severity,
      help: `Write ${listed(ZONES, 'or')}.`,
    });
    region.ifSet?.expect((text) => REGIONS.includes(text), 'be a region that the installer knows', {
      severity,
      help: `Write ${listed(REGIONS, 'or')}.`,
    });
    workspace.ifSet?.expect(isUuidInAnyForm, 'be a UUID');
  }),
});
