#!/usr/bin/env node
import { runAsProcess } from './runner';
import { ostag } from './usage';

void runAsProcess(ostag());
