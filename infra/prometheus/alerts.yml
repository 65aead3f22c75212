# Each alert has a row in docs/runbook.md.
groups:
  - name: scamsieve
    rules:
      - alert: NoGateway
        expr: absent(scamsieve_requests_waiting)
        for: 2m
        labels: { severity: page }
        annotations: { summary: No gateway is running or being scraped. }
      - alert: ServiceSilent
        # Gateways name every service, and a service reports its outbox while it can reach Postgres.
        expr: count by (owner) (scamsieve_requests_waiting) unless count by (owner) (scamsieve_outbox_age_seconds)
        for: 3m
        labels: { severity: page }
        annotations: { summary: 'The {{ $labels.owner }} service is down, or cannot reach Postgres.' }
      - alert: ScansFailing
        expr: |
          sum(rate(scamsieve_http_request_seconds_count{route="/api/scan", status=~"5.."}[5m]))
            / sum(rate(scamsieve_http_request_seconds_count{route="/api/scan"}[5m])) > 0.02
        for: 5m
        labels: { severity: page }
        annotations: { summary: More than 2% of scans fail or are shed. }
      - alert: ScansSlow
        expr: histogram_quantile(0.99, sum by (le) (rate(scamsieve_http_request_seconds_bucket{route="/api/scan"}[5m]))) > 1
        for: 10m
        labels: { severity: warn }
        annotations: { summary: One scan in a hundred takes over a second. }
      - alert: InternalErrors
        expr: sum by (route) (increase(scamsieve_http_request_seconds_count{status="500"}[10m])) > 0
        labels: { severity: warn }
        annotations: { summary: '{{ $labels.route }} answers 500.' }
      - alert: OutboxStuck
        expr: max by (owner) (scamsieve_outbox_age_seconds) > 60
        for: 2m
        labels: { severity: page }
        annotations: { summary: 'The {{ $labels.owner }} service cannot publish its events.' }
      - alert: EventsLagging
        expr: min_over_time(max by (owner) (scamsieve_event_lag)[10m:1m]) > 1000
        for: 5m
        labels: { severity: warn }
        annotations: { summary: 'The {{ $labels.owner }} service is behind with its events.' }
      - alert: DeadLetters
        expr: max by (owner) (scamsieve_dead_letters) > 0
        for: 5m
        labels: { severity: warn }
        annotations: { summary: 'The {{ $labels.owner }} service has events that it could not handle.' }
      - alert: MailNotDraining
        expr: |
          max(scamsieve_jobs_waiting{owner="notifications"}) > 20
            and max(delta(scamsieve_jobs_waiting{owner="notifications"}[10m])) >= 0
        for: 20m
        labels: { severity: page }
        annotations: { summary: The mail queue does not shrink. }
      - alert: FeedStale
        expr: max by (feed) (scamsieve_feed_age_seconds) > 3 * max by (feed) (scamsieve_feed_interval_seconds)
        for: 30m
        labels: { severity: warn }
        annotations: { summary: 'The feed {{ $labels.feed }} has missed three imports.' }
