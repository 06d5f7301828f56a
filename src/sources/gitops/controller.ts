// What following a delivery takes, for Argo CD and Flux alike.
import type { ClusterInput } from '../../model/cluster-input.ts';
import type { MissingPath } from '../../model/gitops.ts';
import type { Manifest } from '../../syntax/manifests.ts';
import type { Builder } from './builder.ts';
import type { Origin, Repository } from './repository.ts';

export interface Surroundings {
  repository: Repository;
  builder: Builder;
  /** The controllers' objects as their files have them. */
  written: readonly Manifest[];
}

export interface Order {
  by: Manifest;
  /** Whether `by` is seen as its controller gets it. */
  isFinal: boolean;
  /** What is known to be in the controller's own cluster. */
  neighbours: readonly Manifest[];
}

export interface Shipment {
  inputs: ClusterInput[];
  missing: MissingPath[];
  /** Whether it brings manifests that could not be read. A chart from elsewhere does not count. */
  hasUnseenPart?: boolean;
}

export interface Controller {
  /** The objects that each order one delivery: the object itself, those that it generates, or none. */
  ordersIn(object: Manifest, surroundings: Surroundings): Manifest[];
  pathsOf(by: Manifest, surroundings: Surroundings): { origin: Origin; path: string }[];
  /** No `cluster` is the controller's own. A `revision` is one of this repository that is not its main line. */
  destinationOf(by: Manifest): { cluster?: string; revision?: string };
  deliver(order: Order, surroundings: Surroundings): Promise<Shipment>;
}
