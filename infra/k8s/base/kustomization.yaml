apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: scamsieve
resources:
  - namespace.yaml
  - gateway.yaml
  - scan.yaml
  - auth.yaml
  - reports.yaml
  - affiliate.yaml
  - notifications.yaml
  - worker.yaml
  - jobs.yaml
  - ingress.yaml
  - network.yaml
patches:
  - path: process.yaml
    target: { kind: Deployment, labelSelector: tier=process }
  # /readyz fails on all gateways at once when scans do. They should still serve pages and sign-ins then.
  - target: { kind: Deployment, name: gateway }
    patch: |
      - { op: replace, path: /spec/template/spec/containers/0/readinessProbe/httpGet/path, value: /healthz }
configMapGenerator:
  - name: settings
    literals:
      - METRICS_HOST=0.0.0.0
      - METRICS_PORT=9464
      - TRUSTED_PROXIES=uniquelocal
      - SHUTDOWN_DRAIN_MS=5000
