apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: { name: scamsieve }
spec:
  rules:
    - http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: gateway, port: { name: http } } }
