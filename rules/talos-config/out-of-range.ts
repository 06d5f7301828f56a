import type { Rule } from '../../src/core/rule.ts';
import type { Field } from '../../src/sources/talos/config/field.ts';
import { secondsOf } from '../../src/sources/talos/go/units.ts';
import { document, patchedWith } from './examples.ts';
import { TALOS_REFUSES, validating } from './verdicts.ts';

export const outOfRange: Rule = {
  id: 'talos-config/out-of-range',
  severity: 'error',
  summary: 'A number or duration is out of range.',
  why: 'Each has bounds that come from the kernel or the protocol.',
  source: 'siderolabs/talos pkg/machinery/config/types/',
  effect: TALOS_REFUSES,
  help: 'Choose a value within the bounds.',
  examples: patchedWith((value) => document('VLANConfig', `name: eth0.5\nparent: eth0\nvlanID: ${value}`), '5000', '5'),
  check: validating((config, { refuse, allow }) => {
    const within = (field: Field, least: number, most: number): void =>
      allow(field, (text) => Number(text) >= least && Number(text) <= most, `from ${least} to ${most}`);
    const inDocuments = (kind: string, key: string): Field[] => config.documents(kind).map((one) => one.at(key));
    for (const id of inDocuments('VLANConfig', 'vlanID')) within(id, 1, 4094);
    for (const port of inDocuments('WireguardConfig', 'listenPort')) within(port, 0, 65535);
    for (const share of inDocuments('ZswapConfig', 'maxPoolPercent')) within(share, 0, 100);
    const keepalives = inDocuments('WireguardConfig', 'peers').flatMap(({ items }) =>
      items.map((peer) => peer.at('persistentKeepaliveInterval')),
    );
    for (const duration of [
      ...keepalives,
      ...inDocuments('TimeSyncConfig', 'bootTimeout'),
      ...inDocuments('OOMConfig', 'sampleInterval'),
    ])
      allow(duration, (text) => (secondsOf(text) ?? 0) >= 0, 'zero or more');
    for (const timeout of inDocuments('WatchdogTimerConfig', 'timeout'))
      allow(timeout, (text) => (secondsOf(text) || 10) >= 10, 'at least 10s');
    const kubespan = config.machine.at('network.kubespan');
    const mtu = kubespan.at('mtu');
    if (mtu.isSet && mtu.number < 1280 && kubespan.at('enabled').isTrue) refuse(mtu, 'must be at least 1280');
  }),
};
