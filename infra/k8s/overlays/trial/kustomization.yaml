# Everything in one namespace, with a single node of each store. For trying it out, not for the public.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: scamsieve
resources: [../../base, kafka.yaml, postgres.yaml, redis.yaml, mailpit.yaml, network.yaml]
images:
  - { name: scamsieve, newTag: local }
configMapGenerator:
  - name: settings
    behavior: merge
    literals:
      - PUBLIC_URL=http://localhost:3000
      - KAFKA_BROKERS=kafka:9092
      - SMTP_URL=smtp://mailpit:1025
      - MAIL_FROM=no-reply@example.org
patches:
  - target: { kind: HorizontalPodAutoscaler }
    patch: '[{ "op": "replace", "path": "/spec/minReplicas", "value": 1 }]'
