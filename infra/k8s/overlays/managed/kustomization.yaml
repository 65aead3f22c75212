# For Kafka, Postgres and Redis that are run for you. Copy this folder, and replace each example.org.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: scamsieve
resources: [../../base, network.yaml]
images:
  - { name: scamsieve, newName: registry.example.org/scamsieve, newTag: 0.1.0 }
configMapGenerator:
  - name: settings
    behavior: merge
    literals:
      - PUBLIC_URL=https://scamsieve.example.org
      - KAFKA_BROKERS=kafka-1.example.org:9093,kafka-2.example.org:9093,kafka-3.example.org:9093
      - KAFKA_REPLICATION_FACTOR=3
      - KAFKA_TLS=true
      # With a private authority, put its certificate in the secret scamsieve-ca, and add:
      # - NODE_EXTRA_CA_CERTS=/etc/scamsieve/ca.crt
patches:
  - target: { kind: Ingress }
    patch: |
      - { op: add, path: /spec/ingressClassName, value: your-ingress-class }
      - { op: add, path: /spec/rules/0/host, value: scamsieve.example.org }
      - { op: add, path: /spec/tls, value: [{ hosts: [scamsieve.example.org], secretName: scamsieve-tls }] }
