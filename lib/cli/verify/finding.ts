export interface Finding {
  /** Only a problem fails the command. `unchecked` is what the credentials may not see, or only Terraform knows. */
  readonly level: 'problem' | 'warning' | 'unchecked';
  /** A machine or a server group. */
  readonly subject: string;
  readonly message: string;
}

/** The messages of what is `unchecked`. */
export const UNCHECKED_NODE = 'its node';
export const UNCHECKED_GROUP = 'its group';

export function problem(subject: string, message: string): Finding {
  return { level: 'problem', subject, message };
}

export function warning(subject: string, message: string): Finding {
  return { level: 'warning', subject, message };
}
