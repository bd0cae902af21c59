import { readAnsibleVariables } from '../../formats/ansible-variables';
import { AnsibleSettings, interpretAnsibleVariables } from '../../formats/openshift-ansible';
import { warn } from '../checks';
import { Cluster } from '../cluster';
import { Service } from '../service';

/** What openshift-ansible's variables say about services and nodes. No other variable is kept. */
export class OpenShiftAnsible {
  /** Reads a `group_vars` file, or the `[OSEv3:vars]` of an INI inventory. */
  static fromFile(file: string): OpenShiftAnsible {
    return OpenShiftAnsible.fromVariables(readAnsibleVariables(file));
  }

  /** Takes the variables as a map. */
  static fromVariables(variables: Record<string, unknown>): OpenShiftAnsible {
    return new OpenShiftAnsible(interpretAnsibleVariables(variables));
  }

  /** `openshift_schedulable`, for a pool's `schedulable`. */
  readonly schedulable: boolean;
  /** `openshift_node_labels`, for a pool's `labels`. */
  readonly labels: Record<string, string>;

  private readonly settings: AnsibleSettings;

  private constructor(settings: AnsibleSettings) {
    this.settings = settings;
    this.schedulable = settings.schedulable;
    this.labels = settings.labels;
  }

  /** Requires the router, the registry and each other service that has a selector. */
  requireServices(cluster: Cluster): Service[] {
    for (const warning of this.settings.warnings) warn(cluster, warning);
    return this.settings.services.map(({ name, selector, replicas }) =>
      cluster.requireService(
        name,
        typeof selector === 'string' ? { selector, replicas } : { matchLabels: selector, replicas },
      ),
    );
  }
}
