import { TerraformProvider } from 'cdktf';
import { Construct } from 'constructs';
import { named } from '../../terraform/addresses';
import { Locals } from '../../terraform/blocks';
import { ComputeKeypairV2 } from '../../terraform/generated';
import { expression, hasTokens, text } from '../../terraform/text';
import { refuse, requireName } from '../checks';
import { Fleet } from '../fleet/fleet';
import { requireShapes, PROVIDER } from '../shapes';

/** Props of a key pair. */
export interface KeyPairProps {
  /** Its name in Nova and in Terraform. */
  readonly name: string;
  /** An OpenSSH public key, such as the text of `id_ed25519.pub`. A change marks its machines as outdated. */
  readonly publicKey: string;
  /**
   * The provider that creates it. A key pair belongs to a user, so this must be the one that creates the servers.
   *
   * @default - the stack's default OpenStack provider
   */
  readonly provider?: TerraformProvider;
}

const byKeyName = new Map<string, KeyPair>();

/** A Nova key pair from a public key. No private key is ever made or stored. */
export class KeyPair extends Construct {
  /** @internal The key pair that a `keyName` came from. */
  static _ofKeyName(keyName: string | undefined): KeyPair | undefined {
    return keyName === undefined ? undefined : byKeyName.get(keyName);
  }

  /** Its name, for `keyPair` of a cluster or pool. */
  readonly keyName: string;
  /** The public key. */
  readonly publicKey: string;
  /** The key pair, for references and overrides. */
  readonly resource: ComputeKeypairV2;

  constructor(scope: Construct, id: string, props: KeyPairProps) {
    super(scope, id);
    const { name, provider } = props;
    requireName(this, 'name', name);
    requireShapes(this, props, { provider: PROVIDER });
    this.publicKey = String(props.publicKey ?? '').trim();
    // The value is never shown, in case it is a private key.
    if (this.publicKey.includes('PRIVATE KEY'))
      refuse(this, 'publicKey holds a private key: give the .pub file instead');
    if (
      !hasTokens(this.publicKey) &&
      !/^(ssh|ecdsa|sk)-\S+ [A-Za-z0-9+/=]+( [^\n]*)?$/.test(this.publicKey)
    ) {
      refuse(this, 'publicKey is not one OpenSSH public key: give the text of the .pub file, not its path');
    }
    this.resource = new ComputeKeypairV2(this, 'Resource', {
      provider,
      name,
      publicKey: text(this.publicKey),
    });
    named(this.resource, name);
    if (hasTokens(this.publicKey)) this.refuseEmptyKey(name);
    this.keyName = this.resource.name;
    byKeyName.set(this.keyName, this);
    Fleet.of(this).use(this, provider, { keyPairs: 1 });
  }

  // Given an empty key, Nova would generate a private one, and Terraform would store it.
  private refuseEmptyKey(name: string): void {
    const key = new Locals(this).set(`${name}_public_key`, text(this.publicKey));
    const condition = expression(`can(regex("^(ssh|ecdsa|sk)-", ${key}))`);
    this.resource.lifecycle = {
      precondition: [{ condition, errorMessage: 'The value is not an OpenSSH public key.' }],
    };
  }
}
