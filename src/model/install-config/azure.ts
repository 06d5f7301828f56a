import type { ConfigFields } from './config-types.ts';

export const isAzureStack = ({ platform }: ConfigFields): boolean =>
  platform.get('azure.cloudName').text === 'AzureStackCloud';

export const isResourceGroupName = (name: string): boolean => /^[\w().-]{0,89}[\w()-]$/.test(name);

export const RESOURCE_GROUP_NAME = 'be 1 to 90 letters, digits and any of - _ ( ) . with no dot last';
