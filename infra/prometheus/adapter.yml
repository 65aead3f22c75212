# Values for the prometheus-adapter Helm chart, which gives the autoscalers their lag and queue depth.
rules:
  external:
    # Each gateway counts its own.
    - seriesQuery: scamsieve_requests_waiting
      metricsQuery: sum by (owner) (avg_over_time(<<.Series>>{<<.LabelMatchers>>}[1m]))
      resources: { overrides: { namespace: { resource: namespace } } }
    # Every replica reports the same figure.
    - seriesQuery: '{__name__=~"scamsieve_(event_lag|jobs_waiting)"}'
      metricsQuery: max by (owner) (<<.Series>>{<<.LabelMatchers>>})
      resources: { overrides: { namespace: { resource: namespace } } }
