import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { pod } from '../../src/rule-api/examples.ts';
import { defineRule, on, pick } from '../../src/rule-api/index.ts';
import { contrast } from './support/examples.ts';
import { onContainers } from './support/pods.ts';

export const privilegeConflict = defineRule(API_SERVER, {
  id: 'api/privilege-conflict',
  summary: 'A security context both grants and denies a privilege.',
  why: 'A privileged container can always escalate, and a pod with a user namespace of its own cannot share other namespaces with the host.',
  source: validationOf('core'),
  help: 'Remove one of the two settings.',
  examples: () =>
    contrast((more) => pod(`securityContext: {privileged: true${more}}`), ', allowPrivilegeEscalation: false', ''),
  check: [
    on('core.SecurityContext', (context) => {
      const { allowPrivilegeEscalation, privileged, capabilities } = context.value ?? {};
      if (allowPrivilegeEscalation !== false) return;
      if (privileged || capabilities?.add?.includes('CAP_SYS_ADMIN'))
        context
          .get('allowPrivilegeEscalation')
          .refuseValue(`the container ${privileged ? 'is privileged' : 'adds CAP_SYS_ADMIN'}`);
    }),
    on('core.PodSpec', (spec) => {
      const { hostPID, shareProcessNamespace, hostUsers = true } = spec.value ?? {};
      if (hostPID && shareProcessNamespace) spec.get('shareProcessNamespace').forbid('together with hostPID');
      if (!hostUsers)
        for (const field of pick(spec, 'hostNetwork', 'hostPID', 'hostIPC'))
          if (field.value) field.forbid('with hostUsers: false');
    }),
    onContainers((container, spec) => {
      if (spec.value?.hostUsers === false) {
        if (spec.serverHas('UserNamespaceVolumeDevices'))
          container.get('volumeDevices').forbid('with hostUsers: false');
      } else if (container.value?.securityContext?.procMount === 'Unmasked') {
        container.get('securityContext.procMount').refuseValue('that needs hostUsers: false');
      }
    }),
  ],
});
