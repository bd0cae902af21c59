// Records today's API as the one that jsii-diff holds later versions to.
const fs = require('node:fs');
const path = require('node:path');
const { gzipSync } = require('node:zlib');
const { compile } = require('./packaging/jsii');
const { ROOT, withStage } = require('./packaging/stage');

// These change without the API changing.
const INCIDENTAL = ['docs', 'readme', 'locationInModule', 'symbolId'];

const assembly = { ...withStage(compile), fingerprint: '', jsiiVersion: '' };
const json = JSON.stringify(assembly, (key, value) => (INCIDENTAL.includes(key) ? undefined : value));
fs.writeFileSync(path.join(ROOT, 'test', 'package', 'api-baseline.json.gz'), gzipSync(json, { level: 9 }));
