#!/usr/bin/env node
import { openstackPools } from './program';
import { runAsProcess } from './runner';

void runAsProcess(openstackPools());
