// Follows deliveries from the objects that someone applies by hand, down through those that they bring in turn.

import type { ClusterInput } from '../../model/cluster-input.ts';
import type { Delivery } from '../../model/gitops.ts';
import { type Manifest, objectKey } from '../../syntax/manifests.ts';
import { argo } from '../argo/controller.ts';
import { flux } from '../flux/controller.ts';
import type { Controller, Shipment, Surroundings } from './controller.ts';
import type { Relevance } from './relevance.ts';

const CONTROLLERS: readonly Controller[] = [argo, flux];

/** Sets that deliver sets multiply. What lies beyond is read as if nothing delivered it. */
const MOST_DELIVERIES = 5000;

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
  /** The deliveries to it that were not needed, and so not followed. */
  readonly skipped: Manifest[] = [];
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
  /** The deliveries that have brought them, the outermost first. */
  above: readonly Manifest[];
}

type Shipped = Shipment & Omit<Arrival, 'objects'> & { by: Manifest; to: Site };

export interface Pending {
  by: Manifest;
  controller: Controller;
}

export const ordersAmong = (objects: readonly Manifest[], surroundings: Surroundings): Pending[] =>
  objects.flatMap((object) =>
    CONTROLLERS.flatMap((controller) => controller.ordersIn(object, surroundings).map((by) => ({ by, controller }))),
  );

export function witness(orders: readonly Pending[], surroundings: Surroundings): void {
  for (const { by, controller } of orders)
    for (const { origin, path } of controller.pathsOf(by, surroundings)) surroundings.repository.witness(origin, path);
}

/** Those of this repository that it reads. */
export function foldersOf({ by, controller }: Pending, surroundings: Surroundings): string[] {
  const { repository } = surroundings;
  return controller
    .pathsOf(by, surroundings)
    .flatMap(({ origin, path }) => (repository.is(origin) && repository.resolve(path)) || []);
}

/** A patch may yet change it, or a chart that has only its defaults has left blanks in it. */
const isOpen = ({ provenance }: Manifest): boolean =>
  provenance?.type === 'draft' ? provenance.partial : provenance?.howToFill(['spec']) !== undefined;

export class Routes {
  readonly sites = new Map<string | Site, Site>();
  /** The files that deliveries have read. */
  readonly delivered = new Set<string>();
  readonly #surroundings: Surroundings;
  readonly #isRelevant: Relevance;
  #count = 0;

  constructor(surroundings: Surroundings, isRelevant: Relevance) {
    this.#isRelevant = isRelevant;
    this.#surroundings = surroundings;
  }

  /** Without a key, a cluster that nothing else goes to. */
  site(key?: string, root?: string): Site {
    const site = (key === undefined ? undefined : this.sites.get(key)) ?? new Site(root);
    this.sites.set(key ?? site, site);
    return site;
  }

  /** A cluster's name means something only to the controller that uses it. */
  #destination(from: Site, { cluster, revision }: ReturnType<Controller['destinationOf']>): Site {
    if (cluster === undefined && revision === undefined) return from;
    return this.site(JSON.stringify([[...this.sites.values()].indexOf(from), cluster, revision]));
  }

  /** Nothing where it has been followed already, or need not be. */
  #start({ by, controller }: Pending, { site, above, ...arrival }: Arrival): Promise<Shipped> | undefined {
    const isSame = (other: Manifest | undefined): boolean =>
      other?.file.source.path === by.file.source.path && objectKey(other) === objectKey(by);
    const earlier = site.names.get(objectKey(by));
    // A controller often manages its own objects.
    if (above.length > 0 && [earlier, ...above].some(isSame)) return undefined;
    site.names.set(objectKey(by), earlier ?? by);
    // Two of one name are alternatives.
    const to = earlier ? this.site() : this.#destination(site, controller.destinationOf(by));
    const folders = foldersOf({ by, controller }, this.#surroundings);
    const isNeeded = [by, ...above].some((one) => this.#isRelevant(one, one === by ? folders : []));
    if (!isNeeded) to.skipped.push(by);
    if (!isNeeded || ++this.#count > MOST_DELIVERIES) {
      to.isComplete = false;
      return undefined;
    }
    const isFinal = arrival.isFinal && !isOpen(by);
    return controller
      .deliver({ by, isFinal, neighbours: site.objects }, this.#surroundings)
      .then((shipment) => ({ ...shipment, by, isFinal, above, site, to }));
  }

  #receive({ inputs, missing, hasUnseenPart, by, isFinal, above, site, to }: Shipped): Arrival {
    const objects = inputs.flatMap(({ manifests }) => manifests);
    const lacking = missing
      .filter(({ path }) => !(by.provenance?.type === 'draft' && by.provenance.mayChange(path)))
      .map((one) => ({ ...one, doubtful: one.doubtful || !isFinal }));
    site.deliveries.push({ by, isFinal, isFirst: above.length === 0, objects, missing: lacking });
    to.inputs.push(...inputs);
    if (hasUnseenPart || missing.length > 0 || inputs.some(({ rendering }) => rendering?.complete === false))
      to.isComplete = false;
    for (const { files } of inputs) for (const { source } of files) this.delivered.add(source.path);
    return { site: to, objects, isFinal, above: [...above, by] };
  }

  /** One level at a time, so that the result does not depend on which build ends first. */
  async follow(arrivals: readonly Arrival[]): Promise<void> {
    for (const { site, objects } of arrivals) for (const object of objects) site.objects.push(object);
    const orders = arrivals.flatMap((arrival) =>
      ordersAmong(arrival.objects, this.#surroundings).map((order) => ({ ...order, arrival })),
    );
    witness(orders, this.#surroundings);
    const shipped = await Promise.all(orders.flatMap((order) => this.#start(order, order.arrival) ?? []));
    if (shipped.length > 0) await this.follow(shipped.map((one) => this.#receive(one)));
  }
}
