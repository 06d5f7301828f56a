// Type-checks the CEL of selectors and of OOMConfig: pkg/machinery/cel/celenv.
import type { ASTNode, Environment } from '@marcbachmann/cel-js';
import { library } from '../../../core/libraries.ts';
import { memoize } from '../../../core/memoize.ts';

/** Names, separated by spaces, by their type. */
type Declarations = Readonly<Record<string, string>>;

export interface Scope {
  variables: Declarations;
  objects?: Readonly<Record<string, Declarations>>;
  functions?: readonly string[];
  result: 'bool' | 'double';
}

const UNITS = 'KiB MiB GiB TiB PiB EiB kB MB GB TB PB EB';
const CLASSES = 'Besteffort Burstable Guaranteed Podruntime System';
const GLOB = 'glob(string, string): bool';

const DISK = {
  uint: 'size io_size sector_size',
  bool: 'readonly rotational cdrom',
  string: 'model serial modalias wwid bus_path sub_system transport dev_path pretty_size uuid',
  'list<string>': 'secondary_disks symlinks',
};

const VOLUME = {
  uint: 'size sector_size io_size block_size filesystem_block_size probed_size partition_index offset',
  string:
    'name uuid label partition_uuid partition_type partition_label type device_path parent dev_path parent_dev_path pretty_size',
};

const LINK = {
  uint: 'index link_index flags mtu master_index',
  int: 'type operational_state speed_megabits port duplex',
  bytes: 'hardware_addr broadcast_addr permanent_addr',
  string:
    'queue_disc kind slave_kind bus_path pciid driver driver_version firmware_version product_id vendor_id product vendor alias',
  bool: 'link_state',
  'list<string>': 'alt_names',
  dyn: 'vlan bridge_master bond_master wireguard vrf_master',
};

const PRESSURES = ['some', 'full'].flatMap((share) =>
  ['avg10', 'avg60', 'avg300', 'total'].map((span) => `memory_${share}_${span}`),
);
const withChanges = (names: readonly string[]): string => names.map((name) => `${name} d_${name}`).join(' ');

export const SCOPES = {
  disk: { variables: { uint: UNITS, bool: 'system_disk' }, objects: { disk: DISK }, functions: [GLOB], result: 'bool' },
  volume: { variables: { uint: UNITS }, objects: { disk: DISK, volume: VOLUME }, result: 'bool' },
  link: { variables: {}, objects: { link: LINK }, functions: [GLOB, 'mac(bytes): string'], result: 'bool' },
  oomTrigger: {
    variables: {
      uint: UNITS,
      int: CLASSES,
      double: withChanges(PRESSURES),
      'map<int, double>': withChanges(
        [...PRESSURES, 'memory_current', 'memory_peak', 'memory_max'].map((name) => `qos_${name}`),
      ),
      dyn: 'time_since_trigger',
    },
    functions: ['multiply_qos_vectors(dyn, dyn): double'],
    result: 'bool',
  },
  oomRanking: {
    variables: { uint: UNITS, int: `class ${CLASSES}`, string: 'path', dyn: 'memory_max memory_current memory_peak' },
    result: 'double',
  },
} as const satisfies Record<string, Scope>;

const declared = (declarations: Declarations): [name: string, type: string][] =>
  Object.entries(declarations).flatMap(([type, names]) =>
    names.split(' ').map((name): [string, string] => [name, type]),
  );

const environmentOf = memoize(({ variables, objects = {}, functions = [] }: Scope): Environment => {
  const { Environment: Cel } = library('@marcbachmann/cel-js');
  const environment = new Cel({ enableOptionalTypes: true, homogeneousAggregateLiterals: false });
  for (const [name, type] of declared(variables)) environment.registerVariable(name, type);
  for (const [name, fields] of Object.entries(objects))
    environment.registerVariable({ name, schema: Object.fromEntries(declared(fields)) });
  for (const signature of functions) environment.registerFunction(signature, () => false);
  return environment;
});

/** The library lacks some conversions that Go's CEL has. */
const UNSUPPORTED = /overload for '(?:int|uint|double|string|matches)\(|Reserved identifier|exceeded/i;

const NUMBERS = ['int', 'uint', 'double'];

/** The library orders numbers of different types, which Talos refuses: `disk.size > 100` needs `100u`. */
function mixedOrdering(node: ASTNode, environment: Environment): string | undefined {
  const { serialize } = library('@marcbachmann/cel-js');
  if (node.op === '!_') return mixedOrdering(node.args, environment);
  if (node.op === '&&' || node.op === '||')
    return node.args.map((side) => mixedOrdering(side, environment)).find(Boolean);
  if (node.op !== '<' && node.op !== '<=' && node.op !== '>' && node.op !== '>=') return undefined;
  const [left = '', right = ''] = node.args.map((side) => environment.check(serialize(side)).type);
  return left !== right && NUMBERS.includes(left) && NUMBERS.includes(right)
    ? `it compares ${left} with ${right}`
    : undefined;
}

/** Why Talos refuses an expression, as a clause. */
export function flawOfExpression(expression: string, scope: Scope): string | undefined {
  const environment = environmentOf(scope);
  const { valid, type, error } = environment.check(expression);
  if (valid && type !== scope.result && type !== 'dyn') return `it gives ${type}, not ${scope.result}`;
  if (valid) return mixedOrdering(environment.parse(expression).ast, environment);
  const reason = error?.message.split('\n')[0] ?? '';
  return UNSUPPORTED.test(reason) ? undefined : reason;
}
