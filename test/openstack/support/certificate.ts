import { generateKeyPairSync, sign, X509Certificate } from 'node:crypto';

function der(tag: number, ...parts: Buffer[]) {
  const content = Buffer.concat(parts);
  const { length } = content;
  const size = length < 128 ? [length] : length < 256 ? [0x81, length] : [0x82, length >> 8, length & 255];
  return Buffer.concat([Buffer.from([tag, ...size]), content]);
}

const hex = (text: string) => Buffer.from(text, 'hex');
const sequence = (...parts: Buffer[]) => der(0x30, ...parts);

/** A self-signed certificate for 127.0.0.1. Node can sign one, but has no call that lays it out. */
export function selfSigned(commonName: string) {
  const { publicKey, privateKey } = generateKeyPairSync('ed25519');
  const ed25519 = sequence(der(6, hex('2b6570')));
  const name = sequence(der(0x31, sequence(der(6, hex('550403')), der(12, Buffer.from(commonName)))));
  const validity = sequence(der(23, Buffer.from('200101000000Z')), der(24, Buffer.from('99991231235959Z')));
  const altName = sequence(der(6, hex('551d11')), der(4, sequence(der(0x87, hex('7f000001')))));
  const [version, serial] = [der(0xa0, der(2, hex('02'))), der(2, hex('01'))];
  const key = publicKey.export({ type: 'spki', format: 'der' });
  const body = sequence(version, serial, ed25519, name, validity, name, key, der(0xa3, sequence(altName)));
  const signed = sequence(body, ed25519, der(3, hex('00'), sign(null, body, privateKey)));
  return {
    cert: new X509Certificate(signed).toString(),
    key: privateKey.export({ type: 'pkcs8', format: 'pem' }) as string,
  };
}
