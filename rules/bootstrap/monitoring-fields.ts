// The fields of the two monitoring configs. Those of Kubernetes' and Prometheus' own types are mostly left open.

import { isIn, type Release } from '../../src/core/releases.ts';
import type { VersionId } from '../../src/core/versions.ts';
import type { MonitoringConfig } from '../../src/model/views/monitoring.ts';
import type { Shape } from '../../src/schema/go-shape.ts';
import { all, type Fields } from './go-fields.ts';

const from = (release: Release, first: VersionId<'openshift'>, fields: Fields): Fields =>
  isIn(release, { from: first }) ? fields : {};

function sharedFields(): Record<'sized' | 'placed' | 'stored' | 'alerting' | 'prometheus', Fields> {
  const sized: Fields = {
    resources: { limits: { '*': 'any' }, requests: { '*': 'any' }, claims: 'any' },
    topologySpreadConstraints: ['any'],
  };
  const toleration: Fields = { ...all('string', 'key operator value effect'), tolerationSeconds: 'integer' };
  const placed: Fields = { ...sized, nodeSelector: { '*': 'string' }, tolerations: [toleration] };
  const claim = all(
    'any',
    'accessModes dataSource dataSourceRef resources selector storageClassName volumeAttributesClassName volumeMode volumeName',
  );
  const stored: Fields = {
    ...placed,
    logLevel: 'string',
    volumeClaimTemplate: { ...all('any', 'apiVersion kind metadata status'), spec: claim },
  };
  const alertmanager: Fields = {
    ...all('string', 'apiVersion pathPrefix scheme timeout'),
    ...all('any', 'bearerToken tlsConfig'),
    staticConfigs: ['string'],
  };
  const alerting: Fields = { ...stored, retention: 'string', additionalAlertmanagerConfigs: [alertmanager] };
  const remoteWrite: Fields = {
    ...all('string', 'bearerTokenFile name proxyUrl remoteTimeout url'),
    ...all('any', 'authorization basicAuth headers metadataConfig oauth2 queueConfig sigv4 tlsConfig'),
    sendExemplars: 'boolean',
    writeRelabelConfigs: ['any'],
  };
  const prometheus: Fields = {
    ...alerting,
    ...all('string', 'queryLogFile retentionSize'),
    externalLabels: { '*': 'string' },
    remoteWrite: [remoteWrite],
  };
  return { sized, placed, stored, alerting, prometheus };
}

function nodeExporterFields(release: Release): Fields {
  const switched: Fields = { enabled: 'boolean' };
  return {
    collectors: {
      ...all(switched, 'buddyinfo cpufreq ksmd mountstats netdev processes tcpstat'),
      ...from(release, '4.22', { ethtool: switched }),
      netclass: { ...switched, useNetlink: 'boolean' },
      systemd: { ...switched, units: ['string'] },
    },
    ignoredNetworkDevices: ['string'],
    maxProcs: 'integer',
    resources: 'any',
  };
}

function platformFields(release: Release): Fields {
  const { sized, placed, stored, prometheus } = sharedFields();
  const audited: Fields = { ...placed, audit: { profile: 'string' } };
  return {
    ...all(placed, 'kubeStateMetrics monitoringPlugin openshiftStateMetrics'),
    ...from(release, '4.18', { userWorkload: { rulesWithoutLabelEnforcementAllowed: 'boolean' } }),
    alertmanagerMain: { ...stored, ...all('boolean', 'enabled enableUserAlertmanagerConfig'), secrets: ['string'] },
    enableUserWorkload: 'boolean',
    http: all('string', 'httpProxy httpsProxy noProxy'),
    k8sPrometheusAdapter: { ...audited, dedicatedServiceMonitors: { enabled: 'boolean' } },
    metricsServer: { ...audited, ...from(release, '4.20', { verbosity: 'integer' }) },
    nodeExporter: nodeExporterFields(release),
    prometheusK8s: { ...prometheus, ...all('string', 'collectionProfile enforcedBodySizeLimit') },
    prometheusOperator: { ...placed, logLevel: 'string' },
    prometheusOperatorAdmissionWebhook: sized,
    telemeterClient: { ...placed, ...all('string', 'clusterID telemeterServerURL token'), enabled: 'boolean' },
    thanosQuerier: { ...placed, ...all('boolean', 'enableCORS enableRequestLogging'), logLevel: 'string' },
  };
}

function userWorkloadFields(release: Release): Fields {
  const { placed, stored, alerting, prometheus } = sharedFields();
  const evaluated = from(release, '4.18', { evaluationInterval: 'string' });
  return {
    ...from(release, '4.18', { namespacesWithoutLabelEnforcement: ['string'] }),
    alertmanager: { ...stored, ...all('boolean', 'enabled enableAlertmanagerConfig'), secrets: ['string'] },
    prometheus: {
      ...prometheus,
      ...evaluated,
      ...from(release, '4.18', { scrapeInterval: 'string' }),
      ...all('integer', 'enforcedLabelLimit enforcedLabelNameLengthLimit enforcedLabelValueLengthLimit'),
      ...all('integer', 'enforcedSampleLimit enforcedTargetLimit'),
    },
    prometheusOperator: { ...placed, logLevel: 'string' },
    thanosRuler: { ...alerting, ...evaluated },
  };
}

export const monitoringFields = (stack: MonitoringConfig['stack'], release: Release): Shape =>
  stack === 'platform' ? platformFields(release) : userWorkloadFields(release);
