// cdktn has cdktf's API under another name, so its package is ours with that name changed.
const fs = require('node:fs');
const path = require('node:path');
const { releaseManifest, writeManifest } = require('./stage');

// Every other mention stays. cdktn still uses cdktf.json, cdktf.out and cdktfStack, and the description
// of a derived flavor is stored in the cloud, where a user who changes over must not see it change.
const RENAMES = [
  [/(?<=(?:require\(|import\(|from )['"])cdktf(?=['"/]|-openstack-pools['"])/g, 'cdktn'],
  [/\bcdktf(?= (?:synth|diff|deploy|destroy|output)\b)/g, 'cdktn'],
  [/(?<=upgrade )cdktf(?=-openstack-pools)/g, 'cdktn'],
  [/\bCDKTF(?= (?:app|code|constructs)\b)/g, 'CDKTN'],
];

function forCdktn(text) {
  return RENAMES.reduce((result, [pattern, name]) => result.replace(pattern, name), text);
}

/** Turns a compiled stage into cdktn-openstack-pools. */
function convertToCdktn(stage) {
  for (const name of fs.readdirSync(stage, { recursive: true })) {
    if (!/^(build\/.*\.(js|ts)|README\.md)$/.test(name)) continue;
    const file = path.join(stage, name);
    fs.writeFileSync(file, forCdktn(fs.readFileSync(file, 'utf8')));
  }
  const manifest = releaseManifest();
  writeManifest(stage, {
    ...manifest,
    name: 'cdktn-openstack-pools',
    description: forCdktn(manifest.description),
    keywords: ['cdktn', ...manifest.keywords],
    peerDependencies: { cdktn: '^0.24.0', constructs: '^10.6.0' },
  });
}

module.exports = { convertToCdktn, forCdktn };
