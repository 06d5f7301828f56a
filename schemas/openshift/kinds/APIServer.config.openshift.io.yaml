versions: [v1]
scope: Cluster
statusSubresource: true

schema:
  only:
    spec!:
      only:
        additionalCORSAllowedOrigins: [string]
        clientCA: Named
        tlsSecurityProfile: TlsProfile
        tlsAdherence: { is: any, from: "4.22" }
        audit:
          only:
            profile: AuditProfile
            customRules: { is: [{ only: { group!: Text, profile!: AuditProfile } }], keys: [group] }
        encryption:
          only:
            type:
              enum: ["", identity, aescbc, aesgcm]
              when: [{ from: "4.19", enum: ["", identity, aescbc, aesgcm, KMS] }]
            kms: { is: any, from: "4.19" }
        servingCerts:
          only:
            namedCertificates: { is: [Certificate], when: [{ from: "4.20", maxItems: 32 }] }

definitions:
  AuditProfile: { enum: [Default, WriteRequestBodies, AllRequestBodies, None] }
  Certificate:
    only:
      names: { is: [string], when: [{ from: "4.20", maxItems: 64 }] }
      servingCertificate: Named
