rule_files: [alerts.yml]
evaluation_interval: 1m
tests:
  - name: a healthy site raises nothing
    interval: 1m
    input_series:
      - { series: 'scamsieve_requests_waiting{owner="scan"}', values: 3x60 }
      - { series: 'scamsieve_outbox_age_seconds{owner="scan"}', values: 0x60 }
      - { series: 'scamsieve_http_request_seconds_count{route="/api/scan", status="200"}', values: 0+1000x60 }
      - { series: 'scamsieve_http_request_seconds_count{route="/api/scan", status="503"}', values: 0+1x60 }
      - { series: 'scamsieve_jobs_waiting{owner="notifications"}', values: 20000-300x60 }
      - { series: 'scamsieve_feed_age_seconds{feed="a"}', values: 3000x60 }
      - { series: 'scamsieve_feed_interval_seconds{feed="a"}', values: 3600x60 }
    promql_expr_test:
      - { expr: ALERTS, eval_time: 50m, exp_samples: [] }
  - name: each fault raises its alert
    interval: 1m
    input_series:
      - { series: 'scamsieve_requests_waiting{owner="auth"}', values: 3x60 }
      - { series: 'scamsieve_outbox_age_seconds{owner="scan"}', values: 0+60x60 }
      - { series: 'scamsieve_http_request_seconds_count{route="/api/scan", status="500"}', values: 0+10x60 }
      - { series: 'scamsieve_http_request_seconds_bucket{route="/api/scan", le="2.5"}', values: 0+10x60 }
      - { series: 'scamsieve_http_request_seconds_bucket{route="/api/scan", le="+Inf"}', values: 0+10x60 }
      - { series: 'scamsieve_event_lag{owner="scan"}', values: 5000x60 }
      - { series: 'scamsieve_dead_letters{owner="scan"}', values: 1x60 }
      - { series: 'scamsieve_jobs_waiting{owner="notifications"}', values: 50x60 }
      - { series: 'scamsieve_feed_age_seconds{feed="a"}', values: 20000x60 }
      - { series: 'scamsieve_feed_interval_seconds{feed="a"}', values: 3600x60 }
    promql_expr_test:
      - expr: count(ALERTS{alertstate="firing", alertname!="NoGateway"})
        eval_time: 50m
        exp_samples: [{ labels: '{}', value: 9 }]
  - name: silence is a fault too
    input_series: []
    alert_rule_test:
      - eval_time: 5m
        alertname: NoGateway
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations: { summary: No gateway is running or being scraped. }
