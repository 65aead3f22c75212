apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: to-stores }
spec:
  podSelector: {}
  policyTypes: [Egress]
  egress:
    - to: [{ podSelector: { matchLabels: { tier: store } } }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: from-services }
spec:
  podSelector: { matchLabels: { tier: store } }
  ingress:
    - from: [{ podSelector: {} }]
      ports: [{ port: 9092 }, { port: 5432 }, { port: 6379 }, { port: 1025 }]
