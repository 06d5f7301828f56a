import { withExtra } from '../../src/rule-api/examples.ts';
import { defineRule, hasUnreadParts, onCluster } from '../../src/rule-api/index.ts';
import {
  DEFAULT_CATALOGS,
  GLOBAL_CATALOG_NAMESPACE,
  isInstall,
  olmObjects,
  whyCatalogIsOff,
} from '../../src/rule-api/views.ts';
import { catalogSource } from './support/examples.ts';

export const catalogOverwritten = defineRule({
  id: 'olm/catalog-overwritten',
  severity: 'warning',
  summary: 'A CatalogSource in an install has the name of a default catalog that is still on.',
  why: 'The marketplace operator restores its own definition of every default catalog that is not disabled.',
  source: 'operator-framework/operator-marketplace pkg/defaults',
  effect: { outcome: 'silent', consequence: 'the catalog is pointed back at the public index.' },
  help: 'Give it another name, or add an OperatorHub manifest that disables the default one.',
  examples: () => ({
    failing: withExtra(catalogSource('redhat-operators')),
    passing: withExtra(catalogSource('mirror')),
  }),
  check: onCluster('*.operators.coreos.com', (cluster) => {
    if (!isInstall(cluster) || hasUnreadParts(cluster)) return;
    for (const at of olmObjects(cluster, 'CatalogSource')) {
      const { name = '', namespace } = at;
      if (namespace !== GLOBAL_CATALOG_NAMESPACE || !DEFAULT_CATALOGS.has(name) || whyCatalogIsOff(cluster, name))
        continue;
      at.get('metadata.name').report(`${name} is a default catalog, so the release overwrites this one.`);
    }
  }),
});
