parameter_defaults:
  ControllerSchedulerHints:
    'capabilities:node': 'controller-%index%'
