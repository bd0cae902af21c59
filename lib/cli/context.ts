import type { Client } from '../openstack/client';
import type { Settings } from '../openstack/clouds-file';
import { Terminal } from './terminal';

export interface GlobalOptions {
  readonly osCloud?: string;
  readonly osRegionName?: string;
  readonly insecure?: boolean;
  readonly json?: boolean;
  readonly debug?: boolean;
}

/** What a command has to work with. */
export class Context {
  private client?: Client;

  constructor(
    readonly terminal: Terminal,
    readonly env: NodeJS.ProcessEnv,
    private readonly options: GlobalOptions,
  ) {}

  /** The cloud. A command that never asks for it needs no credentials, and does not load the HTTP library. */
  cloud(defaults: Settings = {}): Client {
    if (this.client) return this.client;
    /* eslint-disable @typescript-eslint/no-require-imports */
    const { findSettings } = require('../openstack/settings') as typeof import('../openstack/settings');
    const { Client } = require('../openstack/client') as typeof import('../openstack/client');
    /* eslint-enable @typescript-eslint/no-require-imports */
    const { osCloud: cloud, osRegionName: region, insecure } = this.options;
    const settings = { ...defaults, ...findSettings({ cloud, region, insecure }, this.env) };
    return (this.client = new Client(settings, this.env, (line) => this.terminal.debug(line)));
  }

  async close(): Promise<void> {
    await this.client?.close();
  }
}
