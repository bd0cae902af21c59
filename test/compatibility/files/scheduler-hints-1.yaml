parameter_defaults:
  ControllerSchedulerHints:
    'capabilities:node': 'controller-%index%'
  EdgeGpuSchedulerHints:
    'capabilities:node': 'edge-gpu-%index%'
