# For a Prometheus on Compose's `outside` network, where each name resolves to all of a service's replicas.
global: { scrape_interval: 15s }
rule_files: [alerts.yml]
scrape_configs:
  - job_name: scamsieve
    dns_sd_configs:
      - { names: [gateway, scan, auth, reports, affiliate, notifications, worker], type: A, port: 9464 }
    relabel_configs:
      - { source_labels: [__meta_dns_name], target_label: app }
