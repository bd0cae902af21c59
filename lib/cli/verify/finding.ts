export interface Finding {
  /** Only a problem fails the command. `unchecked` is what the credentials may not see. */
  readonly level: 'problem' | 'warning' | 'unchecked';
  /** A machine or a server group. */
  readonly subject: string;
  readonly message: string;
}

export function problem(subject: string, message: string): Finding {
  return { level: 'problem', subject, message };
}

export function warning(subject: string, message: string): Finding {
  return { level: 'warning', subject, message };
}
