versions: [v1alpha1]
scope: Namespaced
statusSubresource: true

schema:
  fields:
    spec:
      fields:
        online: boolean
        architecture: string
        bmc: { only: { address: string, credentialsName: string, disableCertificateVerification: boolean } }
        bootMACAddress: string
        bootMode: { enum: [UEFI, UEFISecureBoot, legacy] }
        automatedCleaningMode: { enum: [metadata, disabled] }
        externallyProvisioned: boolean
        hardwareProfile: string
        preprovisioningNetworkDataName: string
        customDeploy: { fields: { method: string } }
        userData: { only: { name: string, namespace: string } }
        networkData: { only: { name: string, namespace: string } }
        rootDeviceHints:
          only:
            deviceName: string
            hctl: string
            model: string
            vendor: string
            serialNumber: string
            minSizeGigabytes: integer
            rotational: boolean
            wwn: string
            wwnWithExtension: string
            wwnVendorExtension: string
