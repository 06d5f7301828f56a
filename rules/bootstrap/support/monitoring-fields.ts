// The fields of the two monitoring configs. Those of Kubernetes' and Prometheus' own types are mostly left open.

import {
  all,
  bool,
  int64,
  list,
  open,
  raw,
  since,
  strictText,
  struct,
  type Type,
} from '../../../src/rule-api/install-config.ts';
import type { MonitoringConfig } from '../../../src/rule-api/views.ts';

const [STRINGS, LABELS, SWITCH] = [list(strictText), open({}, strictText), struct({ enabled: bool })];

const SIZED = {
  resources: struct({ limits: open({}), requests: open({}), claims: raw }),
  topologySpreadConstraints: list(raw),
};
const TOLERATION = struct({ ...all(strictText, 'key operator value effect'), tolerationSeconds: int64 });
const PLACED = { ...SIZED, nodeSelector: LABELS, tolerations: list(TOLERATION) };
const CLAIM =
  'accessModes dataSource dataSourceRef resources selector storageClassName volumeAttributesClassName volumeMode volumeName';
const STORED = {
  ...PLACED,
  logLevel: strictText,
  volumeClaimTemplate: struct({ ...all(raw, 'apiVersion kind metadata status'), spec: struct(all(raw, CLAIM)) }),
};
const ALERTMANAGER = struct({
  ...all(strictText, 'apiVersion pathPrefix scheme timeout'),
  ...all(raw, 'bearerToken tlsConfig'),
  staticConfigs: STRINGS,
});
const ALERTING = { ...STORED, retention: strictText, additionalAlertmanagerConfigs: list(ALERTMANAGER) };
const REMOTE_WRITE = struct({
  ...all(strictText, 'bearerTokenFile name proxyUrl remoteTimeout url'),
  ...all(raw, 'authorization basicAuth headers metadataConfig oauth2 queueConfig sigv4 tlsConfig'),
  messageVersion: since('4.23', strictText),
  sendExemplars: bool,
  writeRelabelConfigs: list(raw),
});
const PROMETHEUS = {
  ...ALERTING,
  ...all(strictText, 'queryLogFile retentionSize'),
  externalLabels: LABELS,
  remoteWrite: list(REMOTE_WRITE),
};
const AUDITED = { ...PLACED, audit: struct({ profile: strictText }) };
const OPERATOR = struct({ ...PLACED, logLevel: strictText });

const NODE_EXPORTER = struct({
  collectors: struct({
    ...all(SWITCH, 'buddyinfo cpufreq ksmd mountstats netdev processes tcpstat'),
    ...all(since('4.23', open({ enabled: bool })), 'dmMultipath interrupts nvmeSubsystem softirqs zoneinfo'),
    ethtool: since('4.22', SWITCH),
    netclass: struct(all(bool, 'enabled useNetlink')),
    systemd: struct({ enabled: bool, units: STRINGS }),
  }),
  ignoredNetworkDevices: STRINGS,
  maxProcs: int64,
  resources: raw,
});

export const MONITORING_FIELDS: Readonly<Record<MonitoringConfig['stack'], Type>> = {
  platform: struct({
    ...all(struct(PLACED), 'monitoringPlugin openshiftStateMetrics'),
    kubeStateMetrics: struct({ ...PLACED, additionalResourceLabels: since('4.23', raw) }),
    userWorkload: since('4.18', struct({ rulesWithoutLabelEnforcementAllowed: bool })),
    alertmanagerMain: struct({ ...STORED, ...all(bool, 'enabled enableUserAlertmanagerConfig'), secrets: STRINGS }),
    enableUserWorkload: bool,
    http: struct(all(strictText, 'httpProxy httpsProxy noProxy')),
    k8sPrometheusAdapter: struct({ ...AUDITED, dedicatedServiceMonitors: SWITCH }),
    metricsServer: struct({ ...AUDITED, verbosity: since('4.20', int64) }),
    nodeExporter: NODE_EXPORTER,
    prometheusK8s: struct({ ...PROMETHEUS, ...all(strictText, 'collectionProfile enforcedBodySizeLimit') }),
    prometheusOperator: OPERATOR,
    prometheusOperatorAdmissionWebhook: struct(SIZED),
    telemeterClient: struct({ ...PLACED, ...all(strictText, 'clusterID telemeterServerURL token'), enabled: bool }),
    thanosQuerier: struct({ ...PLACED, ...all(bool, 'enableCORS enableRequestLogging'), logLevel: strictText }),
  }),
  'user-workload': struct({
    namespacesWithoutLabelEnforcement: since('4.18', STRINGS),
    alertmanager: struct({ ...STORED, ...all(bool, 'enabled enableAlertmanagerConfig'), secrets: STRINGS }),
    prometheus: struct({
      ...PROMETHEUS,
      ...all(since('4.18', strictText), 'evaluationInterval scrapeInterval'),
      ...all(int64, 'enforcedLabelLimit enforcedLabelNameLengthLimit enforcedLabelValueLengthLimit'),
      ...all(int64, 'enforcedSampleLimit enforcedTargetLimit'),
    }),
    prometheusOperator: OPERATOR,
    thanosRuler: struct({ ...ALERTING, evaluationInterval: since('4.18', strictText) }),
  }),
};
