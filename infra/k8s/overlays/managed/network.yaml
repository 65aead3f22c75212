# Set the ports to your providers', and add `to` with their addresses where those are fixed.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: to-kafka-and-redis }
spec:
  podSelector: {}
  policyTypes: [Egress]
  egress:
    - ports: [{ port: 9092, endPort: 9098 }, { port: 6379, endPort: 6380 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: to-postgres }
spec:
  podSelector: { matchExpressions: [{ key: app, operator: NotIn, values: [gateway] }] }
  policyTypes: [Egress]
  egress:
    - ports: [{ port: 5432 }]
