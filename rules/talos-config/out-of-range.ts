import { defineRule, type Field, pluck } from '../../src/rule-api/index.ts';
import { document, onValidation, patchedWith, secondsOf, TALOS_REFUSES } from '../../src/rule-api/talos.ts';

export const outOfRange = defineRule({
  id: 'talos-config/out-of-range',
  severity: 'error',
  summary: 'A number or duration is out of range.',
  why: 'Each has bounds that come from the kernel or the protocol.',
  source: 'siderolabs/talos pkg/machinery/config/types/',
  effect: TALOS_REFUSES,
  help: 'Choose a value within the bounds.',
  examples: () =>
    patchedWith((value) => document('VLANConfig', `name: eth0.5\nparent: eth0\nvlanID: ${value}`), '5000', '5'),
  check: onValidation((config) => {
    const within = (field: Field, least: number, most: number): void =>
      field.ifSet?.expect(
        (text) => Number(text) === 0 || (Number(text) >= least && Number(text) <= most),
        `be from ${least} to ${most}`,
      );
    const inDocuments = (kind: string, key: string): Field[] => config.documents(kind).map((one) => one.get(key));
    for (const id of inDocuments('VLANConfig', 'vlanID')) within(id, 1, 4094);
    for (const port of inDocuments('WireguardConfig', 'listenPort')) within(port, 0, 65535);
    for (const share of inDocuments('ZswapConfig', 'maxPoolPercent')) within(share, 0, 100);
    const keepalives = inDocuments('WireguardConfig', 'peers').flatMap(({ knownItems }) =>
      pluck(knownItems, 'persistentKeepaliveInterval'),
    );
    for (const duration of [
      ...keepalives,
      ...inDocuments('TimeSyncConfig', 'bootTimeout'),
      ...inDocuments('OOMConfig', 'sampleInterval'),
    ])
      duration.ifSet?.expect((text) => (secondsOf(text) ?? 0) >= 0, 'be zero or more');
    for (const timeout of inDocuments('WatchdogTimerConfig', 'timeout'))
      timeout.ifSet?.expect((text) => (secondsOf(text) || 10) >= 10, 'be at least 10s');
    const kubespan = config.machine.get('network.kubespan');
    const mtu = kubespan.get('mtu');
    if (mtu.number !== 0 && mtu.number < 1280 && kubespan.get('enabled').isTrue) mtu.refuse('must be at least 1280');
  }),
});
