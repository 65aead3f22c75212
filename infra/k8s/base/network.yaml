# Everything is denied, but for what follows. Each overlay adds the way to its stores.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: only-dns }
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
  egress:
    - ports: [{ port: 53, protocol: UDP }, { port: 53, protocol: TCP }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: from-ingress }
spec:
  podSelector: { matchLabels: { app: gateway } }
  ingress:
    - from: [{ namespaceSelector: { matchLabels: { scamsieve/ingress: 'true' } } }]
      ports: [{ port: 3000 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: from-prometheus }
spec:
  podSelector: { matchLabels: { tier: process } }
  ingress:
    - from: [{ namespaceSelector: { matchLabels: { scamsieve/monitoring: 'true' } } }]
      ports: [{ port: 9464 }]
---
# Feeds and look-ups; Stripe and OpenID providers; mail and text messages.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: to-internet }
spec:
  podSelector: { matchExpressions: [{ key: app, operator: In, values: [scan, auth, worker] }] }
  policyTypes: [Egress]
  egress:
    - to:
        - ipBlock:
            cidr: 0.0.0.0/0
            except: [10.0.0.0/8, 100.64.0.0/10, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16]
      ports: [{ port: 80 }, { port: 443 }, { port: 465 }, { port: 587 }]
