// Follows deliveries from the objects that someone applies by hand, down through those that they bring in turn.
import type { ClusterInput } from '../../model/cluster-input.ts';
import type { Delivery } from '../../model/gitops.ts';
import type { Manifest } from '../../syntax/manifests.ts';
import { argo } from '../argo/controller.ts';
import { flux } from '../flux/controller.ts';
import type { Controller, Surroundings } from './controller.ts';

const CONTROLLERS: readonly Controller[] = [argo, flux];

/** Deliveries within deliveries. */
const DEEPEST = 10;

/** One cluster, as far as the files tell them apart. */
export class Site {
  readonly root: string | undefined;
  /** What it receives. */
  readonly inputs: ClusterInput[] = [];
  /** That, and what is applied to it by hand. */
  readonly objects: Manifest[] = [];
  /** What its controllers deliver, to it or elsewhere. */
  readonly deliveries: Delivery[] = [];
  /** The object that goes by each name of a delivery. */
  readonly names = new Map<string, Manifest>();
  /** The names of the deliveries that are applied to it by hand. */
  readonly startNames = new Set<string>();
  isComplete = true;

  constructor(root?: string) {
    this.root = root;
  }
}

/** Objects that have arrived in a cluster, and may order more. */
export interface Arrival {
  site: Site;
  objects: readonly Manifest[];
  /** Whether nothing is missing that would have changed them on their way. */
  isFinal: boolean;
}

export interface Pending {
  by: Manifest;
  controller: Controller;
}

export const ordersAmong = (objects: readonly Manifest[], surroundings: Surroundings): Pending[] =>
  objects.flatMap((object) =>
    CONTROLLERS.flatMap((controller) => controller.ordersIn(object, surroundings).map((by) => ({ by, controller }))),
  );

export const deliveryName = ({ groupKind, namespace, name }: Manifest): string => `${groupKind} ${namespace} ${name}`;

export function witness(orders: readonly Pending[], surroundings: Surroundings): void {
  for (const { by, controller } of orders)
    for (const { origin, path } of controller.pathsOf(by, surroundings)) surroundings.repository.witness(origin, path);
}

export class Routes {
  readonly sites = new Map<string | Site, Site>();
  /** The files that deliveries have read. */
  readonly delivered = new Set<string>();
  readonly #surroundings: Surroundings;

  constructor(surroundings: Surroundings) {
    this.#surroundings = surroundings;
  }

  /** Without a key, a cluster that nothing else goes to. */
  site(key?: string, root?: string): Site {
    const site = (key === undefined ? undefined : this.sites.get(key)) ?? new Site(root);
    this.sites.set(key ?? site, site);
    return site;
  }

  #destination(from: Site, { cluster, revision }: ReturnType<Controller['destinationOf']>): Site {
    const site = cluster === undefined ? from : this.site(cluster);
    return revision === undefined ? site : this.site(`${[...this.sites.values()].indexOf(site)} at ${revision}`);
  }

  async follow(arrivals: readonly Arrival[], depth = 0): Promise<void> {
    for (const { site, objects } of arrivals) for (const object of objects) site.objects.push(object);
    const orders = arrivals.flatMap((arrival) =>
      ordersAmong(arrival.objects, this.#surroundings).map((order) => ({ ...order, ...arrival })),
    );
    if (depth === DEEPEST) for (const { site } of orders) site.isComplete = false;
    if (orders.length === 0 || depth === DEEPEST) return;
    witness(orders, this.#surroundings);
    const shipped = await Promise.all(
      orders.flatMap(({ by, controller, site, ...arrival }) => {
        const earlier = site.names.get(deliveryName(by));
        // A controller often manages its own objects.
        if (depth > 0 && earlier?.file.source.path === by.file.source.path) return [];
        site.names.set(deliveryName(by), earlier ?? by);
        // Two of one name are alternatives.
        const to = earlier ? this.site() : this.#destination(site, controller.destinationOf(by));
        const isFinal = arrival.isFinal && !(by.provenance?.type === 'draft' && by.provenance.partial);
        return controller
          .deliver({ by, isFinal, neighbours: site.objects }, this.#surroundings)
          .then((shipment) => ({ ...shipment, by, isFinal, site, to }));
      }),
    );
    const next = shipped.map(({ inputs, missing, hasUnseenPart, by, isFinal, site, to }): Arrival => {
      const objects = inputs.flatMap(({ manifests }) => manifests);
      const lacking = missing.map((one) => ({ ...one, doubtful: one.doubtful || !isFinal }));
      site.deliveries.push({ by, isFinal, isFirst: depth === 0, objects, missing: lacking });
      to.inputs.push(...inputs);
      if (hasUnseenPart || missing.length > 0 || inputs.some(({ rendering }) => rendering?.complete === false))
        to.isComplete = false;
      for (const { files } of inputs) for (const { source } of files) this.delivered.add(source.path);
      return { site: to, objects, isFinal };
    });
    await this.follow(next, depth + 1);
  }
}
