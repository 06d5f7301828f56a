StringMap: { values: string }

LabelSelector:
  complete: true
  fields:
    matchLabels: StringMap
    matchExpressions:
      - complete: true
        required: [key, operator]
        fields: { key: string, operator: string, values: [string] }

Toleration:
  complete: true
  fields: { key: string, operator: string, value: string, effect: string, tolerationSeconds: integer }

EnvVar:
  complete: true
  required: [name]
  fields: { name: string, value: string, valueFrom: object }

Icon:
  complete: true
  required: [base64data, mediatype]
  fields: { base64data: string, mediatype: string }

Resources:
  fields:
    limits: { values: int-or-string }
    requests: { values: int-or-string }

Volume:
  required: [name]
  fields: { name: string }

VolumeMount:
  required: [name, mountPath]
  fields: { name: string, mountPath: string, subPath: string, readOnly: boolean }

MachineMetadata:
  complete: true
  fields:
    name: string
    generateName: string
    namespace: string
    labels: StringMap
    annotations: StringMap
    ownerReferences: [object]

MachineSpec:
  complete: true
  fields:
    metadata: MachineMetadata
    authoritativeAPI: any
    providerID: string
    providerSpec: { complete: true, fields: { value: object } }
    lifecycleHooks: { complete: true, fields: { preDrain: [object], preTerminate: [object] } }
    taints:
      - complete: true
        required: [key, effect]
        fields: { key: string, value: string, effect: string, timeAdded: string }
